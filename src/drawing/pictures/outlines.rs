//! The outlines of the pictures, as SVG paths. Each is in a square from −50 to 50, has y down and faces to the right.

use crate::figure::Picture;

/// How a piece is filled. Every piece has an edge.
#[derive(Clone, Copy)]
pub enum Shade {
    Paper,
    Pale,
    Dark,
    /// An open line, with no fill.
    Line,
}

/// A picture's pieces, from back to front.
#[rustfmt::skip]
pub fn outlines(picture: Picture) -> &'static [(Shade, &'static str)] {
    use Shade::{Dark, Line, Pale, Paper};
    match picture {
        Picture::Boat => &[
            (Pale, "M50 0Q22 -25 -20 -22L-46 -17L-46 17L-20 22Q22 25 50 0Z"),
            (Paper, "M36 0Q16 -16 -18 -15L-39 -12L-39 12L-18 15Q16 16 36 0Z"),
            (Dark, "M-26 -13h8v26h-8ZM0 -13h8v26h-8Z"),
        ],
        Picture::Bullet => &[
            (Line, "M-50 -7H-30M-46 7H-30"),
            (Dark, "M-22 -14h9v28h-9Z"),
            (Pale, "M-13 -13H14Q38 -12 48 0Q38 12 14 13H-13Z"),
            (Line, "M14 -13V13"),
        ],
        Picture::Cannon => &[
            (Dark, "M-42 0a6 6 0 1 0 12 0a6 6 0 1 0 -12 0Z"),
            (Pale, "M-18 -16L42 -10V10L-18 16Q-33 14 -33 0Q-33 -14 -18 -16Z"),
            (Dark, "M41 -13h8v26h-8ZM18 -13h5v26h-5Z"),
            (Paper, "M-13 0a13 13 0 1 0 26 0a13 13 0 1 0 -26 0Z"),
            (Dark, "M-4 0a4 4 0 1 0 8 0a4 4 0 1 0 -8 0Z"),
        ],
        Picture::Car => &[
            (Dark, "M-35 -27h18v54h-18ZM16 -27h18v54h-18Z"),
            (Pale, "M-42 -22H34Q49 -20 49 0Q49 20 34 22H-42Q-48 22 -48 14V-14Q-48 -22 -42 -22Z"),
            (Dark, "M8 -15L21 -18Q26 0 21 18L8 15Z M-26 -14L-35 -16V16L-26 14Z"),
            (Line, "M-26 -14L8 -15M-26 14L8 15"),
        ],
        Picture::Cart => &[
            (Dark, "M-36 -36h22v72h-22ZM14 -36h22v72h-22Z"),
            (Pale, "M-46 -27h92v54h-92Z"),
            (Paper, "M-37 -18h74v36h-74Z"),
            (Line, "M-37 -6H37M-37 6H37"),
        ],
        Picture::Guard => &[
            (Pale, "M-6 18L26 14L27 26L-6 33Z"),
            (Dark, "M22 15H38L49 10V30L38 25H22Z"),
            (Pale, "M-27 0a19 38 0 1 0 38 0a19 38 0 1 0 -38 0Z"),
            (Dark, "M4 -14Q26 0 4 14Z"),
            (Paper, "M-22 0a17 17 0 1 0 34 0a17 17 0 1 0 -34 0Z"),
        ],
        Picture::Paddle => &[
            (Pale, "M-6 -50Q0 -50 0 -44V44Q0 50 -6 50Q-12 50 -12 44V-44Q-12 -50 -6 -50Z"),
            (Dark, "M-30 -5h18v10h-18Z"),
        ],
        Picture::Plane => &[
            (Pale, "M16 -6L-12 -48H-22L-8 -6ZM16 6L-12 48H-22L-8 6ZM-32 -4L-44 -20H-50L-45 0L-50 20H-44L-32 4Z"),
            (Paper, "M50 0Q46 -8 28 -8H-20L-46 -2V2L-20 8H28Q46 8 50 0Z"),
            (Dark, "M34 -5Q42 0 34 5Z"),
        ],
        Picture::Rocket => &[
            (Dark, "M-14 -12L-36 -28L-34 -10ZM-14 12L-36 28L-34 10Z"),
            (Paper, "M-36 -6L-50 0L-36 6Z"),
            (Pale, "M50 0Q30 -17 0 -15L-36 -10V10L0 15Q30 17 50 0Z"),
            (Line, "M28 -12V12"),
            (Paper, "M1 0a7 7 0 1 0 14 0a7 7 0 1 0 -14 0Z"),
        ],
        Picture::Ship => &[
            (Dark, "M-42 -11h16v22h-16Z"),
            (Pale, "M8 -14L-28 -42H-42L-28 -12V12L-42 42H-28L8 14Z"),
            (Paper, "M50 0Q20 -19 -30 -14V14Q20 19 50 0Z"),
            (Dark, "M0 0a12 6 0 1 0 24 0a12 6 0 1 0 -24 0Z"),
        ],
        Picture::Spanner => &[
            (Pale, "M-48 -6H-2Q6 -6 10 -13Q24 -26 46 -14L48 -8H28L23 0L28 8H48L46 14Q24 26 10 13Q6 6 -2 6H-48Q-51 0 -48 -6Z"),
            (Line, "M-40 0H-6"),
        ],
        Picture::Turret => &[
            (Pale, "M-14 -34H14L34 -14V14L14 34H-14L-34 14V-14Z"),
            (Dark, "M10 -6h34v12h-34ZM42 -9h8v18h-8Z"),
            (Paper, "M-21 0a21 21 0 1 0 42 0a21 21 0 1 0 -42 0Z"),
            (Line, "M-12 0a8 8 0 1 0 16 0a8 8 0 1 0 -16 0Z"),
        ],
        Picture::Anchor => &[
            (Pale, "M-4 -30H4V34Q24 32 31 16L23 14L40 0L44 22L37 19Q28 42 0 48Q-28 42 -37 19L-44 22L-40 0L-23 14L-31 16Q-24 32 -4 34Z"),
            (Dark, "M-20 -23h40v7h-40Z"),
            (Pale, "M-10 -39a10 10 0 1 0 20 0a10 10 0 1 0 -20 0Z"),
            (Paper, "M-4 -39a4 4 0 1 0 8 0a4 4 0 1 0 -8 0Z"),
        ],
        Picture::Burst => &[
            (Dark, "M37 -1L40 7L48 10L40 13L37 21L34 13L26 10L34 7ZM2 27L5 35L13 38L5 41L2 49L-1 41L-9 38L-1 35ZM-35 3L-32 11L-24 14L-32 17L-35 25L-38 17L-46 14L-38 11ZM-24 -41L-21 -33L-13 -30L-21 -27L-24 -19L-27 -27L-35 -30L-27 -33ZM21 -43L24 -35L32 -32L24 -29L21 -21L18 -29L10 -32L18 -35Z"),
            (Pale, "M26 26L28 30L32 32L28 34L26 38L24 34L20 32L24 30ZM-22 28L-20 32L-16 34L-20 36L-22 40L-24 36L-28 34L-24 32ZM-40 -17L-38 -13L-34 -11L-38 -9L-40 -5L-42 -9L-46 -11L-42 -13ZM-2 -47L0 -43L4 -41L0 -39L-2 -35L-4 -39L-8 -41L-4 -43ZM38 -21L40 -17L44 -15L40 -13L38 -9L36 -13L32 -15L36 -17Z"),
            (Line, "M14 17L20 24M-12 18L-17 26M-21 -6L-30 -8M-1 -22L-2 -31M21 -8L29 -11"),
        ],
        Picture::Chest => &[
            (Pale, "M-44 -4h88v40h-88Z"),
            (Pale, "M-44 -4V-12Q-44 -36 -22 -36H22Q44 -36 44 -12V-4Z"),
            (Dark, "M-30 -35h9v71h-9ZM21 -35h9v71h-9Z"),
            (Paper, "M-9 -12h18v22h-18Z"),
            (Line, "M0 -3V4"),
        ],
        Picture::Coin => &[
            (Dark, "M-44 0a44 44 0 1 0 88 0a44 44 0 1 0 -88 0Z"),
            (Pale, "M-34 0a34 34 0 1 0 68 0a34 34 0 1 0 -68 0Z"),
            (Paper, "M0 -24L7 -7L24 0L7 7L0 24L-7 7L-24 0L-7 -7Z"),
        ],
        Picture::Crate => &[
            (Pale, "M-49 -49h98v98h-98Z"),
            (Paper, "M-37 -37h74v74h-74Z"),
            (Pale, "M-37 37V27L27 -37H37V-27L-27 37Z"),
        ],
        Picture::Cup => &[
            (Pale, "M-42 -40H42L31 46H-31Z"),
            (Dark, "M-39 -14H39L36 6H-36Z"),
            (Paper, "M-46 -46h92v9h-92Z"),
        ],
        Picture::Drone => &[
            (Line, "M-12 10L-20 26M12 10L20 26M-27 26H-13M13 26H27M-32 -4V-17M32 -4V-17"),
            (Dark, "M-36 -6h72v6h-72Z"),
            (Pale, "M-20 -6Q-18 -16 0 -16Q18 -16 20 -6V4Q18 13 0 13Q-18 13 -20 4Z"),
            (Paper, "M-49 -19a17 3 0 1 0 34 0a17 3 0 1 0 -34 0ZM15 -19a17 3 0 1 0 34 0a17 3 0 1 0 -34 0Z"),
            (Dark, "M3 1a5 5 0 1 0 10 0a5 5 0 1 0 -10 0Z"),
        ],
        Picture::Enemy => &[
            (Line, "M-16 -26L-26 -46M16 -26L26 -46"),
            (Pale, "M-38 44V-2Q-38 -32 0 -32Q38 -32 38 -2V44L25 32L13 44L0 32L-13 44L-25 32Z"),
            (Paper, "M-26 -12L-5 -3Q-8 10 -18 8Q-28 4 -26 -12ZM26 -12L5 -3Q8 10 18 8Q28 4 26 -12Z"),
            (Line, "M-12 21Q0 14 12 21"),
        ],
        Picture::Fish => &[
            (Dark, "M-24 0L-48 -20Q-42 0 -48 20ZM-8 -18L2 -32L18 -20Z"),
            (Pale, "M-30 0Q10 -46 48 0Q10 46 -30 0Z"),
            (Line, "M18 -14Q11 0 18 14"),
            (Dark, "M27 -4a3 3 0 1 0 6 0a3 3 0 1 0 -6 0Z"),
        ],
        Picture::Flag => &[
            (Dark, "M-3 -48h5v92h-5Z"),
            (Pale, "M2 -46L48 -28L2 -10Z"),
            (Pale, "M-18 45a18 4 0 1 0 36 0a18 4 0 1 0 -36 0Z"),
        ],
        Picture::Head => &[
            (Pale, "M-20 48V32Q-38 16 -38 -10Q-36 -46 0 -46Q32 -46 34 -12L44 8L34 11V26Q32 36 14 34V48Z"),
            (Dark, "M-38 -8Q-38 -47 0 -47Q28 -47 33 -22Q4 -30 -8 -14Q-22 -8 -30 16Q-37 6 -38 -8Z"),
            (Paper, "M-15 2a7 10 0 1 0 14 0a7 10 0 1 0 -14 0Z"),
            (Dark, "M18 -9a3 3 0 1 0 6 0a3 3 0 1 0 -6 0Z"),
            (Line, "M34 20H24"),
        ],
        Picture::Lamp => &[
            (Dark, "M-11 24h22v15L5 47H-5L-11 39Z"),
            (Pale, "M-12 24Q-12 14 -21 4Q-30 -6 -30 -18Q-28 -47 0 -47Q28 -47 30 -18Q30 -6 21 4Q12 14 12 24Z"),
            (Line, "M-5 24L-10 -8L-4 -2L0 -9L4 -2L10 -8L5 24"),
        ],
        Picture::OpenChest => &[
            (Pale, "M-44 -4L-38 -38Q-36 -48 -22 -48H22Q36 -48 38 -38L44 -4Z"),
            (Dark, "M-36 -4L-31 -39H31L36 -4Z"),
            (Paper, "M-19 -16a9 9 0 1 0 18 0a9 9 0 1 0 -18 0ZM0 -18a9 9 0 1 0 18 0a9 9 0 1 0 -18 0ZM-35 -6a9 9 0 1 0 18 0a9 9 0 1 0 -18 0ZM16 -7a9 9 0 1 0 18 0a9 9 0 1 0 -18 0ZM-16 -5a9 9 0 1 0 18 0a9 9 0 1 0 -18 0ZM0 -5a9 9 0 1 0 18 0a9 9 0 1 0 -18 0Z"),
            (Pale, "M-44 -4h88v40h-88Z"),
            (Dark, "M-30 -4h9v40h-9ZM21 -4h9v40h-9Z"),
            (Paper, "M-9 -4h18v14h-18Z"),
        ],
        Picture::Person => &[
            (Dark, "M-9 10L-19 47H-8L1 22L9 47H20L10 10Z"),
            (Pale, "M-8 -22L-24 6L-18 10L-10 -3L-11 14H11L10 -3L21 8L26 3L8 -22Z"),
            (Paper, "M-12 -36a13 13 0 1 0 26 0a13 13 0 1 0 -26 0Z"),
            (Dark, "M5.5 -38a1.5 1.5 0 1 0 3.0 0a1.5 1.5 0 1 0 -3.0 0Z"),
        ],
        Picture::Pointer => &[
            (Pale, "M0 0V42L10 33L17 49L25 45L18 30H31Z"),
        ],
        Picture::Runner => &[
            (Dark, "M-11 10L-16 25L-33 32L-29 41L-8 33L0 21L14 27L17 47H27L23 20L10 9Z"),
            (Pale, "M-5 -22L-25 -11L-28 5L-21 6L-18 -6L-9 -9L-12 14H10L11 -6L19 0L32 -11L28 -16L19 -9L11 -21Z"),
            (Paper, "M-8 -35a13 13 0 1 0 26 0a13 13 0 1 0 -26 0Z"),
            (Dark, "M9.5 -37a1.5 1.5 0 1 0 3 0a1.5 1.5 0 1 0 -3 0Z"),
        ],
        Picture::Sheep => &[
            (Dark, "M-27 14h7v26h-7ZM9 14h7v26h-7Z"),
            (Paper, "M-36 -10Q-38 -28 -20 -25Q-10 -38 2 -27Q18 -34 23 -18Q36 -10 28 3Q32 22 14 21Q2 32 -9 22Q-24 30 -31 15Q-50 6 -36 -10Z"),
            (Dark, "M24 -24Q40 -30 48 -8Q50 2 40 2Q24 0 22 -14L12 -14Q14 -24 24 -24Z"),
            (Paper, "M34.5 -14a2.5 2.5 0 1 0 5.0 0a2.5 2.5 0 1 0 -5.0 0Z"),
        ],
        Picture::Sun => &[
            (Pale, "M-24 0a24 24 0 1 0 48 0a24 24 0 1 0 -48 0Z"),
            (Line, "M32 0L48 0M23 23L34 34M0 32L0 48M-23 23L-34 34M-32 0L-48 0M-23 -23L-34 -34M-0 -32L-0 -48M23 -23L34 -34"),
        ],
        Picture::Target => &[
            (Pale, "M-48 0a48 48 0 1 0 96 0a48 48 0 1 0 -96 0Z"),
            (Paper, "M-32 0a32 32 0 1 0 64 0a32 32 0 1 0 -64 0Z"),
            (Dark, "M-15 0a15 15 0 1 0 30 0a15 15 0 1 0 -30 0Z"),
        ],
        Picture::Tree => &[
            (Dark, "M-6 14L-9 48H9L6 14Z"),
            (Pale, "M-26 20Q-46 12 -35 -8Q-40 -32 -18 -33Q0 -58 18 -33Q40 -32 35 -8Q46 12 26 20Q0 30 -26 20Z"),
        ],
    }
}
