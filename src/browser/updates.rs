//! The offline copy. A new release is fetched in the background, and waits until the player asks for it.

use super::device::offers;
use super::release;
use gloo_events::EventListener;
use gloo_timers::future::TimeoutFuture;
use gloo_utils::{document, window};
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{ServiceWorker, ServiceWorkerRegistration, ServiceWorkerState, ServiceWorkerUpdateViaCache};

/// The wait before another try at the offline copy doubles each time, up to this many seconds.
const LONGEST_WAIT: u32 = 30;

/// A release that is installed and waiting.
#[derive(Clone)]
pub(crate) struct Release(ServiceWorker);

impl Release {
    /// The page is reloaded into it.
    pub(crate) fn take(&self) {
        let reload = || _ = window().location().reload();
        // Another tab may have taken it already.
        if self.0.state() != ServiceWorkerState::Installed {
            return reload();
        }
        EventListener::once(&window().navigator().service_worker(), "controllerchange", move |_| reload()).forget();
        _ = self.0.post_message(&"take over".into());
    }
}

/// Calls back now and whenever a service worker takes charge of the page, if every stage is then stored.
pub(crate) fn when_stored(on_stored: impl Fn() + Copy + 'static) {
    let check = move || {
        spawn_local(async move {
            if release::is_stored().await {
                on_stored();
            }
        });
    };
    if offers("serviceWorker") {
        check();
        EventListener::new(&window().navigator().service_worker(), "controllerchange", move |_| check()).forget();
    }
}

/// Without HTTPS there is no service worker, and the app simply has no offline copy.
pub(crate) fn watch(on_ready: impl Fn(Release) + 'static) {
    if offers("serviceWorker") {
        spawn_local(async { watch_registration(install().await, Rc::new(on_ready)) });
    }
}

/// Tries until there is an offline copy, since the connection may drop while the first one is being made.
async fn install() -> ServiceWorkerRegistration {
    let mut seconds = 1;
    loop {
        if let Ok(registration) = register().await {
            while registration.active().is_none() && registration.installing().or(registration.waiting()).is_some() {
                TimeoutFuture::new(500).await;
            }
            if registration.active().is_some() {
                return registration;
            }
        }
        seconds = LONGEST_WAIT.min(seconds * 2);
        TimeoutFuture::new(seconds * 1000).await;
    }
}

async fn register() -> Result<ServiceWorkerRegistration, JsValue> {
    let options = web_sys::RegistrationOptions::new();
    options.set_update_via_cache(ServiceWorkerUpdateViaCache::None);
    window().navigator().service_worker().register_with_options("sw.js", &options).await?.dyn_into()
}

fn watch_registration(registration: ServiceWorkerRegistration, on_ready: Rc<dyn Fn(Release)>) {
    let workers = window().navigator().service_worker();

    let offer: Rc<dyn Fn()> = Rc::new({
        let registration = registration.clone();
        // With no worker in charge, the one that waits is this very release.
        move || workers.controller().and(registration.waiting()).map_or((), |worker| on_ready(Release(worker)))
    });
    offer();
    watch_install(&registration, offer.clone());
    let watched = registration.clone();
    EventListener::new(&registration, "updatefound", move |_| watch_install(&watched, offer.clone())).forget();
    EventListener::new(&document(), "visibilitychange", move |_| {
        if let Some(Ok(checked)) = (!document().hidden()).then(|| registration.update()) {
            spawn_local(async { _ = checked.await });
        }
    })
    .forget();
}

fn watch_install(registration: &ServiceWorkerRegistration, offer: Rc<dyn Fn()>) {
    if let Some(worker) = registration.installing() {
        EventListener::new(&worker, "statechange", move |_| offer()).forget();
    }
}
