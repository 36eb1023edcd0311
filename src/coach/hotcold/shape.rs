//! The shape of a region, without its position on the board.
//!
//! Bearings depend only on the offset from guess to secret, and treat all eight rotations and
//! reflections alike. Regions that look the same therefore cost the same to search.

use crate::games::hotcold::{Region, Run};

/// `region` slid so that its box starts at (0, 0).
pub fn slid(region: &Region) -> Region {
    let west = region.extent().min.x;
    let rows = region.rows().map(|(_, run)| Run { west: run.west - west, east: run.east - west });
    Region::from_rows(0, rows)
}

/// The one rotation or reflection of a `slid` region that stands for all eight in the cache. Where
/// possible, it is at least as wide as it is tall.
pub fn canonical(region: &Region) -> Region {
    let size = region.extent().max;
    let turned = if size.y >= size.x { transposed(region) } else { None };
    let unturned = (size.y <= size.x || turned.is_none()).then_some(region);
    let images = unturned.into_iter().chain(&turned).flat_map(reflections);
    images.min().unwrap_or_else(|| region.clone())
}

fn reflections(region: &Region) -> [Region; 4] {
    let east = region.extent().max.x;
    let rows = region.rows().map(|(_, run)| run);
    let mirrored = rows.clone().map(|run| Run { west: east - run.east, east: east - run.west });
    [
        region.clone(),
        Region::from_rows(0, rows.rev()),
        Region::from_rows(0, mirrored.clone()),
        Region::from_rows(0, mirrored.rev()),
    ]
}

/// Rows and columns swapped, unless a column has a gap, which a run cannot hold.
fn transposed(region: &Region) -> Option<Region> {
    let mut columns = vec![Run::EMPTY; region.extent().max.x as usize + 1];
    for (y, run) in region.rows() {
        for x in run.west..=run.east {
            let column = &mut columns[x as usize];
            *column = Run { west: if *column == Run::EMPTY { y } else { column.west }, east: y };
        }
    }
    Some(Region::from_rows(0, columns.into_iter())).filter(|image| image.count() == region.count())
}
