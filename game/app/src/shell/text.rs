//! Every word that the game shows, in English and Korean, in one table.

/// A language of the table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    Korean,
}

impl Language {
    /// Reads a BCP 47 tag such as `ko-KR`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let primary = tag.split(['-', '_']).next()?.trim();
        [Self::English, Self::Korean]
            .into_iter()
            .find(|language| primary.eq_ignore_ascii_case(language.tag()))
    }

    /// The first of `tags` that the table has, else English.
    pub fn choose<'a>(tags: impl IntoIterator<Item = &'a str>) -> Self {
        tags.into_iter()
            .find_map(Self::from_tag)
            .unwrap_or_default()
    }

    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Korean => "ko",
        }
    }

    /// The words for `key`. A key that the table lacks comes back as it is, so a sign in someone's
    /// own room shows what they wrote.
    pub fn text(self, key: &str) -> &str {
        match (TABLE.iter().find(|row| row.0 == key), self) {
            (Some(row), Self::English) => row.1,
            (Some(row), Self::Korean) => row.2,
            (None, _) => key,
        }
    }

    /// The words for `group.name`, such as `room.places`.
    pub fn text_in(self, group: &str, name: &str) -> String {
        self.text(&format!("{group}.{name}")).to_owned()
    }

    /// The words for `key`, with `value` in place of `{}`.
    pub fn fill(self, key: &str, value: &str) -> String {
        self.text(key).replacen("{}", value, 1)
    }
}

/// A room's time as minutes, seconds and tenths.
pub fn clock(ticks: u32) -> String {
    let tenths = u64::from(ticks) * 10 / u64::from(footlight::TICKS_PER_SECOND);
    format!("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10)
}

/// Key, English, Korean.
#[rustfmt::skip]
const TABLE: &[(&str, &str, &str)] = &[
    ("game.name", "Footlight", "Footlight"),
    ("game.stage", "Footlight. Point or use the keys to play. Escape pauses.", "Footlight. 포인터나 키보드로 플레이합니다. Esc를 누르면 일시 정지합니다."),

    ("menu.play", "Raise the curtain", "막 올리기"),
    ("menu.continue", "Continue", "이어 하기"),
    ("menu.rooms", "Rooms", "장면 선택"),
    ("menu.settings", "Settings", "설정"),
    ("menu.controls", "Controls", "조작"),
    ("menu.paused", "Intermission", "막간"),
    ("menu.pause", "Pause", "일시 정지"),
    ("menu.resume", "Resume", "계속하기"),
    ("menu.restart", "Restart", "다시 시작"),
    ("menu.undo", "Undo", "되돌리기"),
    ("menu.title", "Title", "처음 화면"),
    ("menu.back", "Back", "뒤로"),
    ("menu.fullscreen", "Full screen", "전체 화면"),
    ("menu.dismiss", "Dismiss", "닫기"),
    ("menu.on", "On", "켬"),
    ("menu.off", "Off", "끔"),

    ("progress.rooms", "Rooms {}", "장면 {}"),
    ("progress.roses", "Roses {}", "장미 {}"),
    ("progress.time", "Time {}", "시간 {}"),
    ("progress.rose", "Rose found", "장미 획득"),
    ("progress.bravo", "Bravo!", "브라보!"),
    ("progress.record", "A new best: {}", "신기록: {}"),
    ("ending.light-him", "Turn the light on him", "주인공에게 조명을 비추세요"),
    ("ending.heading", "The light is yours", "이제 당신이 주인공입니다"),
    ("ending.thanks", "The Puppeteer hangs in his own strings, and the house is on its feet. Thank you for playing.", "인형술사는 제 줄에 매달렸고, 관객은 모두 일어섰습니다. 플레이해 주셔서 감사합니다."),
    ("ending.encore", "Encore", "앙코르"),

    ("settings.music", "Music", "음악"),
    ("settings.effects", "Effects", "효과음"),
    ("settings.speed", "Game speed", "게임 속도"),
    ("settings.motion", "Reduced motion", "움직임 줄이기"),
    ("settings.language", "Language", "언어"),
    ("language.auto", "Automatic", "자동"),
    ("language.en", "English", "English"),
    ("language.ko", "한국어", "한국어"),

    ("action.left", "Left", "왼쪽"),
    ("action.right", "Right", "오른쪽"),
    ("action.jump", "Jump", "점프"),
    ("action.drop", "Drop off a ledge", "내려가기"),
    ("action.restart", "Restart", "다시 시작"),
    ("action.undo", "Undo", "되돌리기"),
    ("action.pause", "Pause", "일시 정지"),
    ("controls.press", "Press a key", "키를 누르세요"),
    ("controls.waiting", "Press the new key for {}. Escape cancels.", "‘{}’에 쓸 키를 누르세요. Esc를 누르면 취소합니다."),
    ("controls.reset", "Reset keys", "키 초기화"),
    ("controls.pointer", "Mouse or finger: point to shine the light. Click to walk or strike, drag wood, hold to burn paper.", "마우스·터치: 가리키면 조명이 비춥니다. 클릭하면 걷거나 때리고, 나무는 끌고, 종이는 꾹 눌러 태웁니다."),
    ("controls.gamepad", "Gamepad: left stick runs, A jumps. Right stick moves the light, a trigger clicks. X undoes, Y restarts.", "게임패드: 왼쪽 스틱은 이동, A는 점프. 오른쪽 스틱은 조명, 트리거는 클릭. X는 되돌리기, Y는 다시 시작."),
    ("controls.keys", "Keys: choose one below to change it.", "키보드: 아래에서 골라 키를 바꿀 수 있습니다."),

    ("save.blocked", "This browser is not letting the game save. Progress lasts until you leave the page.", "브라우저가 저장을 허용하지 않습니다. 진행 상황은 페이지를 떠나면 사라집니다."),
    ("save.damaged", "Your save is damaged. It has been kept as it is, and new progress is not saved. Settings can start a new one.", "저장 데이터가 손상되었습니다. 데이터는 그대로 두었으며 새 진행 상황은 저장되지 않습니다. 설정에서 새로 시작할 수 있습니다."),
    ("save.newer", "Your save is from a newer version of the game. It has been kept as it is, and new progress is not saved.", "더 새로운 버전의 저장 데이터입니다. 데이터는 그대로 두었으며 새 진행 상황은 저장되지 않습니다."),
    ("save.aside", "Set the damaged save aside", "손상된 데이터를 보관하고 새로 저장"),
    ("level.failed", "This map cannot be played.", "이 맵은 플레이할 수 없습니다."),
    ("level.warnings", "Notes on this map: {}", "이 맵에 대한 참고 사항: {}"),

    ("cue.stop-short", "He can get no closer.", "더 이상 갈 수 없습니다."),
    ("cue.strike", "The puppet is struck.", "인형을 때렸습니다."),
    ("cue.resist", "It resists.", "꿈쩍도 하지 않습니다."),
    ("cue.unfold", "A puppet unfolds.", "인형이 다시 펴집니다."),
    ("cue.alert", "A puppet has seen him.", "인형에게 들켰습니다."),
    ("cue.ghost-lit", "Ghost scenery turns solid.", "유령 무대가 단단해집니다."),
    ("cue.ghost-faded", "Ghost scenery fades.", "유령 무대가 희미해집니다."),
    ("cue.crumble", "A scrap turns to ash.", "종잇조각이 재가 됩니다."),
    ("cue.plate-down", "A plate is pressed.", "발판이 눌렸습니다."),
    ("cue.plate-up", "A plate is released.", "발판이 올라왔습니다."),
    ("cue.rig", "Machinery moves.", "무대 장치가 움직입니다."),
    ("cue.key", "The key turns.", "열쇠가 돌아갑니다."),
    ("cue.rose", "He has the rose.", "장미를 얻었습니다."),
    ("cue.fail", "The hook takes him off.", "갈고리에 끌려 퇴장합니다."),
    ("cue.restart", "From the top.", "처음부터 다시."),
    ("cue.undo", "Taken back.", "되돌렸습니다."),
    ("cue.bow", "He takes a bow.", "관객에게 인사합니다."),

    ("hint.stop-short", "He can get no closer from here.", "여기서는 더 가까이 갈 수 없어요."),
    ("hint.ghost", "He can get no closer. Click a ghost to send him onto it.", "더 갈 수 없어요. 유령을 클릭하면 그 위로 올라가요."),
    ("hint.undo", "He can get no closer. Undo takes back the last drag or burn.", "더 갈 수 없어요. 되돌리기로 방금 끌거나 태운 것을 취소할 수 있어요."),
    ("hint.lost", "The crate fell, and is back. Only a lit ghost can hold it over a gap.", "떨어진 상자가 돌아왔어요. 틈 위에서는 빛을 받은 유령만 상자를 받쳐요."),

    ("act.1", "Act I · Light", "제1막 · 빛"),
    ("act.2", "Act II · Wood", "제2막 · 나무"),
    ("act.3", "Act III · Paper", "제3막 · 종이"),
    ("room.places", "Places, Please", "모두 제자리에"),
    ("room.ghost-light", "Ghost Light", "유령 조명"),
    ("room.cloud-stair", "Cloud Stair", "구름 계단"),
    ("room.heckler", "The Heckler", "훼방꾼"),
    ("room.trapdoor", "Trapdoor", "함정 문"),
    ("room.upstaged", "Upstaged", "가려진 무대"),
    ("room.props", "Props", "소품"),
    ("room.beads", "Beads", "구슬발"),
    ("room.gauze", "Gauze", "망사막"),
    ("room.velvet", "Velvet", "벨벳"),
    ("room.counterweight", "Counterweight", "평형추"),
    ("room.chorus-line", "Chorus Line", "코러스 라인"),
    ("room.scorch", "Scorch", "그을음"),
    ("room.marble-run", "Marble Run", "구슬 길"),
    ("room.peephole", "Peephole", "엿보기 구멍"),
    ("room.dragons-hem", "The Dragon’s Hem", "용의 밑단"),
    ("room.understudy", "The Understudy", "대역 배우"),
    ("room.curtain-call", "Curtain Call", "커튼콜"),

    ("sign.places", "Click or tap where he should go", "갈 곳을 클릭하거나 누르세요"),
    ("sign.places.jump", "Or use the arrow keys,\nand Space to jump", "방향키로 달리고 스페이스로 점프해요"),
    ("sign.ghost-light", "Ghosts are solid in the light.\nClick or tap one to step onto it", "유령은 빛을 받으면 단단해져요.\n유령을 누르면 그 위로 올라가요"),
    ("sign.cloud-stair", "Pass the light along.\nA ghost holds while he is on it", "빛을 차례로 옮기세요.\n밟고 있는 유령은 그대로예요"),
    ("sign.heckler", "Strike a puppet, and it folds", "인형은 때리면 접혀요"),
    ("sign.trapdoor", "What the light holds, it can drop", "빛이 받친 것은 떨어뜨릴 수도 있어요"),
    ("sign.upstaged", "Scenery blocks the light.\nThe lowest edge is in front", "배경판은 빛을 막아요.\n밑단이 가장 낮은 것이 앞이에요"),
    ("sign.props", "Drag wood. The show has only one crate", "나무를 끌어 보세요. 상자는 하나뿐이에요"),
    ("sign.beads", "Tin won’t fold. Beads will stop it", "양철은 안 접혀요. 구슬발로 막으세요"),
    ("sign.gauze", "Gauze stops only him.\nThis crate can only roll", "망사막은 주인공만 막아요.\n이 상자는 굴릴 수만 있어요"),
    ("sign.velvet", "No light gets through velvet", "벨벳은 빛을 막아요"),
    ("sign.counterweight", "Whatever hangs lower than the castle is in front of it", "성보다 낮게 내려온 것은 성 앞에 있어요"),
    ("sign.chorus-line", "The jester has the key.\nThe dancers are in front", "열쇠는 어릿광대에게 있어요.\n그 앞을 무용수들이 막고 있어요"),
    ("sign.chorus-line.crate", "Crates fall through bunting", "상자는 깃발 줄을 통과해요"),
    ("sign.scorch", "Press and drag to burn paper.\nFoil resists", "종이를 누른 채 끌면 타요.\n은박은 안 타요"),
    ("sign.marble-run", "Burn the ball a path", "종이를 태워 공이 갈 길을 내세요"),
    ("sign.peephole", "This sheet stops only the light.\nBurn holes to see behind it", "이 종이는 빛만 막아요.\n구멍을 내어 뒤를 비추세요"),
    ("sign.dragons-hem", "Its feet keep it in front", "발이 있어서 앞에 서 있어요"),
    ("sign.understudy", "His double mirrors every step.\nThe gate needs both plates", "대역은 거울처럼 따라 해요.\n발판 두 개를 눌러야 문이 열려요"),
    ("sign.curtain-call", "Three strikes, then take your bow", "세 번 때린 뒤 인사하세요"),
];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_known_language_wins() {
        assert_eq!(Language::choose(["fr", "KO-kr", "en"]), Language::Korean);
        assert_eq!(Language::choose(["en-GB", "ko"]), Language::English);
        // Konkani is not Korean.
        assert_eq!(Language::choose(["kok", ""]), Language::English);
    }

    #[test]
    fn every_row_is_unique_and_translated() {
        for (index, &(key, english, korean)) in TABLE.iter().enumerate() {
            assert!(TABLE[..index].iter().all(|row| row.0 != key), "{key} twice");
            assert_eq!(english.contains("{}"), korean.contains("{}"), "{key}");
            let is_a_name = key == "game.name" || key == "language.en";
            let has_hangul = korean.chars().any(|c| ('가'..='힣').contains(&c));
            assert!(has_hangul || is_a_name, "{key} has no Korean");
        }
    }

    #[test]
    fn unknown_keys_are_their_own_text() {
        assert_eq!(Language::Korean.text("Mind the {} gap"), "Mind the {} gap");
    }

    #[test]
    fn times_round_down_to_tenths() {
        assert_eq!(clock(0), "0:00.0");
        assert_eq!(clock(3599), "0:59.9");
        assert_eq!(clock(3906), "1:05.1");
        assert_eq!(clock(u32::MAX), "1193046:28.2");
    }
}
