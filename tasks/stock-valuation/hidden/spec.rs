#[test]
fn a_repeated_price_waits_its_turn() {
    let mut stock = shelf();
    stock.receive(3, 200);
    assert_eq!(stock.issue(19), None);
    assert_eq!(stock.issue(1), Some(200));
    assert_eq!(stock.issue(11), Some(2320));
    assert_eq!(stock.value(), 1380);
}
