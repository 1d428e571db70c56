//! Lists of views.

use super::{View, text};

/// A list of views, from views, lists of them, and those that may be absent.
macro_rules! views {
    ($($item:expr),* $(,)?) => {{
        let views = crate::ui::view::Views::default();
        $(let views = crate::ui::view::Item::added_to($item, views);)*
        views
    }};
}

#[derive(Default)]
#[allow(clippy::box_collection, reason = "screens pass thousands of these about, and one word takes the least code")]
pub(crate) struct Views(pub(super) Option<Box<Vec<View>>>);

impl Views {
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    pub(crate) fn push(&mut self, view: View) {
        self.0.get_or_insert_default().push(view);
    }
}

pub(crate) trait Item {
    fn added_to(self, views: Views) -> Views;
}

impl Item for View {
    fn added_to(self, mut views: Views) -> Views {
        views.push(self);
        views
    }
}

impl Item for Views {
    fn added_to(self, mut views: Views) -> Views {
        if let Some(mut added) = self.0 {
            views.0.get_or_insert_default().append(&mut added);
        }
        views
    }
}

/// An absent view still takes its place in the list, so that those after it keep their elements and their focus.
impl Item for Option<View> {
    fn added_to(self, views: Views) -> Views {
        self.unwrap_or_else(|| text("")).added_to(views)
    }
}

impl Item for Option<Views> {
    fn added_to(self, views: Views) -> Views {
        self.unwrap_or_default().added_to(views)
    }
}

impl FromIterator<View> for Views {
    fn from_iter<I: IntoIterator<Item = View>>(views: I) -> Views {
        each(views, |view| view)
    }
}

/// A view for each item.
pub(crate) fn each<T>(items: impl IntoIterator<Item = T>, mut view: impl FnMut(T) -> View) -> Views {
    let mut views = Views::default();
    for item in items {
        views.push(view(item));
    }
    views
}
