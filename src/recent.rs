//! Keeps the last few results of slow work, since a frame asks for what the frame before it did.

use std::cell::RefCell;
use std::rc::Rc;

/// Enough for both ends of a step, and for the steps on either side.
const MOST_KEPT: usize = 4;

pub struct Recent<Key, Value>(RefCell<Vec<(Key, Rc<Value>)>>);

impl<Key, Value> Default for Recent<Key, Value> {
    fn default() -> Self {
        Self(RefCell::default())
    }
}

impl<Key: PartialEq, Value> Recent<Key, Value> {
    pub fn get_or_make(&self, key: Key, make: impl FnOnce() -> Value) -> Rc<Value> {
        let mut kept = self.0.borrow_mut();
        if let Some((_, value)) = kept.iter().find(|(own, _)| *own == key) {
            return value.clone();
        }
        let value = Rc::new(make());
        kept.truncate(MOST_KEPT - 1);
        kept.insert(0, (key, value.clone()));
        value
    }

    pub fn retain(&mut self, is_still_true: impl Fn(&Key) -> bool) {
        self.0.get_mut().retain(|(key, _)| is_still_true(key));
    }
}
