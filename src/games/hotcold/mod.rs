//! Hot and Cold: find a point by temperature, with a compass or without.

mod bearing;
mod heat_map;
mod java;
mod map;
mod points;
mod region;
mod rules;

pub use bearing::{Bearing, Heat, Point, WARM_REACH};
pub use heat_map::HeatMap;
pub use map::Map;
pub use points::Points;
pub use region::{Extent, Region, Run};
pub use rules::{CompassRules, DEFAULT_MAX, HeatRules, NO_COMPASS_SETTINGS, SETTINGS};
