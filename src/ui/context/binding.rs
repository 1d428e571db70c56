//! A value that a control both shows and changes, such as one field of the options.

use leptos::prelude::*;

pub(crate) trait Binding<T>: Copy + Send + Sync + 'static {
    /// Tracks the value, as reading a signal does.
    fn value(self) -> T;

    fn save(self, value: T);

    fn change(self, change: impl FnOnce(&mut T)) {
        let mut value = self.value();
        change(&mut value);
        self.save(value);
    }

    /// Binds one part of the value. `part` is given a copy, so it may fill in a default.
    fn field<P: Clone>(self, part: impl Fn(&mut T) -> &mut P + Copy + Send + Sync + 'static) -> impl Binding<P> {
        bind(move || part(&mut self.value()).clone(), move |value| self.change(|whole| *part(whole) = value))
    }
}

pub(crate) fn bind<T>(
    value: impl Fn() -> T + Copy + Send + Sync + 'static,
    save: impl Fn(T) + Copy + Send + Sync + 'static,
) -> impl Binding<T> {
    Closures { value, save }
}

#[derive(Clone, Copy)]
struct Closures<Value, Save> {
    value: Value,
    save: Save,
}

impl<T, Value, Save> Binding<T> for Closures<Value, Save>
where
    Value: Fn() -> T + Copy + Send + Sync + 'static,
    Save: Fn(T) + Copy + Send + Sync + 'static,
{
    fn value(self) -> T {
        (self.value)()
    }

    fn save(self, value: T) {
        (self.save)(value);
    }
}

impl<T: Clone + Send + Sync + 'static> Binding<T> for RwSignal<T> {
    fn value(self) -> T {
        self.get()
    }

    fn save(self, value: T) {
        self.set(value);
    }
}
