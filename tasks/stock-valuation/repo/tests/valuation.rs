use stock::Stock;

fn shelf() -> Stock {
    let mut stock = Stock::default();
    stock.receive(10, 200);
    stock.receive(5, 260);
    stock
}

#[test]
fn oldest_lot_goes_first() {
    assert_eq!(shelf().issue(12), Some(2520));
}

#[test]
fn rest_of_a_lot_stays_in_front() {
    let mut stock = shelf();
    assert_eq!(stock.issue(4), Some(800));
    assert_eq!(stock.value(), 2500);
    assert_eq!(stock.issue(7), Some(1460));
}

#[test]
fn everything_can_be_issued() {
    assert_eq!(shelf().issue(15), Some(3300));
}

#[test]
fn refused_issue_changes_nothing() {
    let mut stock = shelf();
    assert_eq!(stock.issue(16), None);
    assert_eq!(stock.value(), 3300);
}
