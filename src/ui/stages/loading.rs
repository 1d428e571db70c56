//! Fetching the later stages, one after the other, until each has arrived.

use super::{Stages, last, second};
use crate::browser::{release, time};
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use wasm_split_helpers::SplitLoaderError;

/// The wait before another try grows by a second each time, up to this many.
const LONGEST_WAIT: u32 = 5;

/// Why a stage has not arrived.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Trouble {
    Failed,
    /// The host has a newer release, and no longer has the stages of this one.
    Replaced,
}

impl Stages {
    /// `has_page` is false if the address needs the last stage, so that there is nothing to paint before it.
    pub(crate) async fn load(self, has_page: bool) {
        if has_page {
            time::painted().await;
        }
        self.second.set(Some(self.keep_trying(second::load).await));
        self.roll_early();
        if has_page {
            time::painted().await;
        }
        let last = self.keep_trying(last::load).await;
        self.last.set(Some(last));
        let waiting = std::mem::take(&mut *self.waiting.write());
        self.in_app(|| (last.start)(waiting));
    }

    async fn keep_trying<Table>(self, load: impl AsyncFn() -> Result<Table, SplitLoaderError>) -> Table {
        let mut seconds = 0;
        loop {
            if let Ok(table) = load().await {
                self.trouble.set(None);
                return table;
            }
            self.trouble.set(Some(if release::is_replaced().await { Trouble::Replaced } else { Trouble::Failed }));
            seconds = LONGEST_WAIT.min(seconds + 1);
            TimeoutFuture::new(seconds * 1000).await;
        }
    }
}
