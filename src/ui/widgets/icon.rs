//! The one set of icons.

use leptos::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Icon {
    Back,
    Forward,
    Close,
    More,
    Share,
    Dice,
    Undo,
    Redo,
    Settings,
    Turn,
    Enlarge,
    Ruler,
    Edit,
    Sliders,
    Lock,
    Bin,
    Minus,
    Plus,
    Swap,
    Flag,
    Help,
    Eye,
    EyeShut,
    Up,
    Down,
    Copy,
    Note,
    Camera,
    Magnifier,
    Table,
    Hills,
    Replay,
    Left,
    Right,
}

impl Icon {
    /// Strokes on a square of 24.
    fn path(self) -> &'static str {
        match self {
            Icon::Back => "M15 5l-7 7 7 7",
            Icon::Forward => "M9 5l7 7-7 7",
            Icon::Up => "M5 15l7-7 7 7",
            Icon::Down => "M5 9l7 7 7-7",
            Icon::Copy => "M8 8h12v12H8zM4 16V4h12",
            Icon::Note => "M4 4h16v12h-9l-4 4v-4H4zM8 8.5h8M8 12h5",
            Icon::Camera => "M3 7h4l2-3h6l2 3h4v13H3zM12 9.5a3.5 3.5 0 1 0 .01 0",
            Icon::Magnifier => "M10 3a7 7 0 1 0 .01 0M15 15l6 6M7 10h6M10 7v6",
            Icon::Table => "M2 11l4-6h12l4 6zM5 11v8M19 11v8",
            Icon::Hills => "M2 19L9 6l5 9 3-4 5 8z",
            Icon::Replay => "M12 2a10 10 0 1 0 .01 0M10 8l6 4-6 4z",
            Icon::Left => "M4 3v6h6M4.5 9A8 8 0 1 1 5 16.5",
            Icon::Right => "M20 3v6h-6M19.5 9A8 8 0 1 0 19 16.5",
            Icon::Close => "M6 6l12 12M18 6L6 18",
            Icon::More => "M4.5 11a1 1 0 1 0 .01 0M12 11a1 1 0 1 0 .01 0M19.5 11a1 1 0 1 0 .01 0",
            Icon::Share => "M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3",
            Icon::Dice => {
                "M7 3h10q4 0 4 4v10q0 4-4 4H7q-4 0-4-4V7q0-4 4-4M8 8h.4v.4H8zM11.8 11.8h.4v.4h-.4zM15.6 15.6h.4v.4h-.4z"
            }
            Icon::Undo => "M8 4L4 8l4 4M4 8h10a6 6 0 0 1 0 12H9",
            Icon::Redo => "M16 4l4 4-4 4M20 8H10a6 6 0 0 0 0 12h5",
            Icon::Settings => {
                "M12 9a3 3 0 1 0 .01 0M12 5a7 7 0 1 0 .01 0M12 2v3M12 19v3M2 12h3M19 12h3M5 5l2 2M17 17l2 2M5 19l2-2M17 7l2-2"
            }
            Icon::Turn => "M4 11a8 8 0 0 1 15-3M19 3v5h-5M20 13a8 8 0 0 1-15 3M5 21v-5h5",
            Icon::Enlarge => "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5",
            Icon::Ruler => "M2 8h20v8H2zM6 8v3M10 8v4M14 8v3M18 8v4",
            Icon::Edit => "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
            Icon::Sliders => "M4 7h16M4 17h16M9 4v6M15 14v6",
            Icon::Lock => "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4",
            Icon::Bin => "M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14M10 11v6M14 11v6",
            Icon::Minus => "M6 12h12",
            Icon::Plus => "M6 12h12M12 6v12",
            Icon::Swap => "M4 8h15l-4-4M20 16H5l4 4",
            Icon::Flag => "M6 21V4h13l-3 4 3 4H6",
            Icon::Help => "M12 2a10 10 0 1 0 .01 0M9 9.5a3 3 0 1 1 4.5 2.5q-1.5.8-1.5 2M12 17.5v.01",
            Icon::Eye => "M2 12q10-13 20 0-10 13-20 0M12 9a3 3 0 1 0 .01 0",
            Icon::EyeShut => "M2 9q10 12 20 0M5 12l-2.5 3.5M9.5 14.7L8.5 19M14.5 14.7l1 4.3M19 12l2.5 3.5",
        }
    }
}

#[component]
pub(crate) fn Glyph(icon: Icon) -> impl IntoView {
    view! {
        <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
            <path d=icon.path() />
        </svg>
    }
}
