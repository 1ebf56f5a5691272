mod error;
pub use error::Error;

#[derive(Default)]
pub struct Forth {
    pub stack: Vec<i64>,
    words: Vec<(String, String)>,
}

impl Forth {
    fn pop(&mut self) -> Result<i64, Error> {
        self.stack.pop().ok_or(Error::Underflow)
    }

    pub fn eval(&mut self, source: &str) -> Result<(), Error> {
        let mut tokens = source.split_whitespace();
        while let Some(token) = tokens.next() {
            match token {
                "+" => {
                    let sum = self.pop()? + self.pop()?;
                    self.stack.push(sum);
                }
                "dup" => {
                    let top = self.pop()?;
                    self.stack.extend([top, top]);
                }
                ":" => {
                    let name = tokens.next().ok_or(Error::Underflow)?;
                    let body: Vec<_> = tokens.by_ref().take_while(|t| *t != ";").collect();
                    self.words.push((name.into(), body.join(" ")));
                }
                _ => match self.words.iter().rfind(|(name, _)| name == token).cloned() {
                    Some((_, body)) => self.eval(&body)?,
                    None => self.stack.push(token.parse().map_err(|_| Error::Unknown(token.into()))?),
                },
            }
        }
        Ok(())
    }
}
