#![allow(dead_code, unused_imports)]
mod map;
mod rules;
