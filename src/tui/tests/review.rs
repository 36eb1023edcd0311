//! The review, and the retry from it.

use super::rig::Rig;
use crate::play::Kind;

#[test]
fn how_it_looks() {
    let mut rig = Rig::playing(Kind::HotCold, &[]);
    rig.guess(&["5 7", "18 5", "15 2", "12 3", "11 4"]).keys("v↓").looks("review");
}

#[test]
fn a_retry_counts_for_nothing_and_leads_back_to_the_review() {
    let mut rig = Rig::with_secret(Kind::HiLo, &[], "78");
    rig.guess(&["20", "78"]).keys("v↓r").sees("does not count").sees("Higher than 20");
    rig.win().keys("y").sees("Review");
    assert_eq!(rig.app.session.totals().games.len(), 1);
}
