//! Checks that released ids keep their meaning, and that forged ones have none.

use super::*;

/// The id as each feature that understands it would write it.
fn read_back(id: &str) -> Vec<String> {
    fn by<C: Control>(id: &str) -> Option<String> {
        C::parse(id).map(|button| button.id())
    }
    let features = [
        by::<CoachButton>,
        by::<ExploreButton>,
        by::<HomeButton>,
        by::<LearnButton>,
        by::<LobbyButton>,
        by::<MatchButton>,
        by::<ModerationButton>,
        by::<PremoveButton>,
        by::<PuzzleButton>,
        by::<RecordButton>,
        by::<SeekButton>,
        by::<SettingsButton>,
        by::<StandingsButton>,
        by::<TournamentButton>,
    ];
    features.iter().filter_map(|read| read(id)).collect()
}

#[test]
fn every_released_id_reads_back_as_itself() {
    let ids = "accept:1 decline:2 move:3 pad:match:3:14: pad:match:3:14:f4Xr. pad:lesson:0:e3c \
               pad:puzzle:7:a1 resign:3:14 abort:3 offer:3:9:yes offer:3:9:no rematch:3 \
               computer:1 hint:3 ranks:global:dimy:2 ranks:server:standard:0 games:77:1 \
               replay:match:3 step:paste:4:12 analyze:match:3 lesson:8 puzzle:hard solution:7 \
               forget:77 cancel accept:1~55";
    for id in ids.split_whitespace() {
        assert_eq!(read_back(id), [id]);
        assert_eq!(read_back(&duplicate_id(id, 4)), [id]);
    }
}

#[test]
fn forged_ids_mean_nothing() {
    let ids = ": move move:x move:1:2 move:1~ pad:match:1:1:z9 pad:match:1:1:e2é \
               offer:1:1:maybe lesson:-1 cancel:1";
    for id in ids.split(' ').chain([""]) {
        assert!(read_back(id).is_empty(), "{id}");
    }
}
