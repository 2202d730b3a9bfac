//! The wordless scenes, told for a screen reader.

use super::Row;

#[rustfmt::skip]
pub(super) const WORDS: &[Row] = &[
    ("story.garden", "The stagehand hoists a little star, and she lights the garden. The Puppeteer cages her and flies off. Your light finds the stagehand in the dark, and he runs after them.", "주인공이 작은 별을 올리자 정원이 환해집니다. 인형술사가 별을 새장에 가두어 날아갑니다. 당신의 조명이 어둠 속의 그를 비추고, 그는 뒤를 쫓습니다."),
    ("story.sea", "The Puppeteer sets sail. The stagehand leaps for the ship and falls short. A whale comes up under him, and gives chase.", "인형술사가 배를 띄웁니다. 그는 배로 뛰어들다 바다에 빠집니다. 고래가 그를 등에 태우고 뒤쫓습니다."),
    ("story.railway", "The train pulls out with the star aboard. He finds a handcar, and pumps it after her.", "별을 실은 기차가 떠납니다. 그는 수동 궤도차를 찾아 힘껏 저으며 따라갑니다."),
    ("story.winter", "The handcar hits a snowdrift, and he loses heart. From the Puppeteer’s balloon, the star drops him a trail of sparks.", "궤도차가 눈 더미에 처박히고 그는 풀이 죽습니다. 인형술사의 기구에서 별이 불씨를 떨어뜨려 길을 알려 줍니다."),
    ("story.castle", "The castle’s bridge is drawn in. He frees a jester from tangled strings, and the jester stretches himself across the moat.", "성의 다리가 걷힙니다. 그가 줄에 엉킨 어릿광대를 풀어 주자, 어릿광대가 몸을 늘여 해자에 다리를 놓습니다."),
    ("story.flies", "The cage is whisked upward, and the castle too: it was only paint. The jester rides a weight down, and the rope takes the stagehand up above the stage.", "새장이 위로 끌려가고 성도 따라 올라갑니다. 성은 그림일 뿐이었습니다. 어릿광대가 추를 타고 내려오자 밧줄이 그를 무대 위로 끌어 올립니다."),
    ("story.finale", "He frees the star. The Puppeteer trembles in the dark, so she leaves him a spark of his own. Then she shines on the stagehand, and he bows.", "그가 별을 풀어 줍니다. 별은 어둠 속에서 떠는 인형술사에게 작은 불씨 하나를 남깁니다. 그리고 주인공을 비추자 그가 인사합니다."),
];
