//! The fast paths against the general reader, which is all that runs when reads are
//! one byte long. Answers, messages and line numbers must be the same.

use crate::common::inputs::{self, Pair};
use crate::common::{Random, in_reads_of, reference};

#[track_caller]
fn assert_same(input: &[u8], sizes: impl IntoIterator<Item = usize>) {
    let general = in_reads_of(1, &[], input);
    for size in sizes {
        let fast = in_reads_of(size, &[], input);
        assert!(
            fast == general,
            "by {size}: {:.400}",
            input.escape_ascii().to_string()
        );
    }
}

fn with_each_line_end(text: &str) -> [Vec<u8>; 2] {
    [text.into(), text.replace('\n', "\r\n").into()]
}

/// A case is surrounded by others, so that a fast path meets it. The last word is
/// an error, which shows the line count.
fn try_every_byte(case: &str, before: usize, after: usize) {
    for case in with_each_line_end(case) {
        let clean = [&case.repeat(before + 1 + after)[..], b"?"].concat();
        for at in before * case.len()..(before + 1) * case.len() {
            for byte in 0..=255 {
                for replaced in [0, 1] {
                    let input = [&clean[..at], &[byte], &clean[at + replaced..]].concat();
                    assert_same(&input, [usize::MAX]);
                }
            }
            assert_same(&[&clean[..at], &clean[at + 1..]].concat(), [usize::MAX]);
        }
    }
}

#[test]
fn knight_with_every_byte_at_every_position() {
    // First and last in a group of 16 lines, and among the lines left over.
    for (before, after) in [(1, 20), (16, 4), (2, 2)] {
        try_every_byte("a1 h8\n", before, after);
        try_every_byte("h8 a1\n", before, after);
    }
    for case in [
        "A1\t \t h8 ",
        "a1-h8\n",
        "a1h8;",
        "a1\nh8 \n",
        "\"a1\",\"h8\"\n",
    ] {
        try_every_byte(case, 2, 6);
    }
}

const STEADY_LAYOUTS: [&str; 11] = [
    "{s}{g}\n",
    "{s} ,    {g}    \r\n",
    "{s}\t{g}\n",
    "{s},{g}\r\n",
    "{s} {g} ",
    "{s}-{g}\r",
    "{s}, {g}\n",
    "\"{s}\",\"{g}\"\r\n",
    ",{s};{g};;\n;;\n",
    "{s}\n{g}\n",
    "{s} \r\n{g}\r\n\r\n",
];

#[test]
fn knight_in_steady_layouts_with_every_pair() {
    let pairs = inputs::all_pairs(8);
    let expected = in_reads_of(1, &[], inputs::knight(&pairs)).answers();
    for layout in STEADY_LAYOUTS
        .into_iter()
        .chain(["{s}       {g}\n", "{s} {g}      \n"])
    {
        let case = |&(start, goal): &Pair| {
            let [start, goal] = [start, goal].map(inputs::knight_name);
            layout.replace("{s}", &start).replace("{g}", &goal)
        };
        let text: String = pairs.iter().map(case).collect();
        for text in [text.to_uppercase(), format!("4096\n{text}"), text] {
            let answers = in_reads_of(usize::MAX, &[], &text).answers();
            assert!(answers == expected, "{layout:?}");
            assert_same((text + "?").as_bytes(), [usize::MAX, 1000]);
        }
    }
}

#[test]
fn knight_in_steady_layouts_with_a_stray_byte_in_a_group() {
    for layout in STEADY_LAYOUTS {
        let case = layout.replace("{s}", "A1").replace("{g}", "H8");
        let clean = case.repeat(40) + "?";
        // The last case of the first group, and the first of the next.
        for at in 16 * case.len()..18 * case.len() {
            for stray in ["", ",", " ", "\n", "\r", "0", "9", "@", "I", "b", "H8"] {
                for replaced in [0, 1] {
                    let input = [&clean[..at], stray, &clean[at + replaced..]].concat();
                    assert_same(input.as_bytes(), [usize::MAX]);
                }
            }
        }
    }
}

#[test]
fn a_table_with_a_stray_byte_in_any_row() {
    for (header, row) in [
        ("from,to\n", "a1,h8\n"),
        (",from,to,\r\n", ",\"A1\",H8,\r\n"),
        ("from\tto\r", "a1\th8\r\t\r"),
        ("from to\n", "a1-h8\n"),
        ("r1;c1;r2;c2\n", "1;1;5;6\n"),
        ("r c\n", "1 1\n5 6\n"),
        ("r,c\n", "1,1\n5,6\n"),
        ("start,goal\n", "(1,1),(1,2)\n"),
    ] {
        let rows = row.repeat(40);
        let clean = in_reads_of(usize::MAX, &[], format!("{header}{rows}"));
        assert_eq!(clean.stdout.split_whitespace().count(), 40, "{clean:?}");
        for at in 0..rows.len() {
            for stray in ["", ",", ";", "\t", " ", "\"", "\n", " 7", " c2", " (2,2)"] {
                for replaced in [0, 1] {
                    let input = [header, &rows[..at], stray, &rows[at + replaced..]].concat();
                    assert_same(input.as_bytes(), [usize::MAX, 50]);
                }
            }
        }
    }
}

#[test]
fn any_mix_of_gaps_gets_the_same_answers_or_refusal() {
    const GAPS: &[&str] = &[
        " ",
        " ",
        "\t",
        "\t\t",
        ",",
        ";",
        ",,",
        " , ",
        ",\t",
        "\n",
        "\r\n",
        "\n\n",
        "\n \r\r\n",
        ",\n",
        "\n,",
        "\t\n ",
        "\n\t",
        "\n,\n",
        "\n\t\n",
    ];
    let mut random = Random(3);
    let mut accepted = 0;
    for _ in 0..20_000 {
        let values: &[&str] = random.pick(&[
            &["a1", "h8"][..],
            &["(1,1)", "(1,2)"],
            &["1", "1", "5", "6"],
        ]);
        let usual: Vec<_> = values.iter().map(|_| random.pick(GAPS)).collect();
        let cases = 2 + random.below(20);
        let mut text = random.pick(&["", &format!("{cases}\n")]).to_owned();
        for (value, &gap) in values.iter().zip(&usual).cycle().take(cases * values.len()) {
            let is_odd = random.below(cases * values.len()) == 0;
            text += value;
            text += if is_odd { random.pick(GAPS) } else { gap };
        }
        assert_same(text.as_bytes(), [usize::MAX, 50]);
        accepted += usize::from(in_reads_of(usize::MAX, &[], text).status == 0);
    }
    assert!((4000..16_000).contains(&accepted), "both outcomes occur");
}

#[test]
fn ryuma_with_every_byte_at_every_position() {
    // On a diagonal, where one misread digit changes the answer.
    for case in [
        "1 22\n333 354\n",
        "1,22;1333,1354\n",
        "100,220,333,453\n",
        "+1  100 \n12 111\n",
        "1234567 12345678\n123456789 134567900\n",
        "999999999 999999999 1000000000 1000000000\n",
        "-1000000000000000000 -5 -1 999999999999999994\n",
    ] {
        assert_eq!(in_reads_of(1, &[], case).answers(), "1\n");
        try_every_byte(case, 2, 100 / case.len() + 1);
    }
}

#[test]
fn maze_with_every_byte_at_every_position() {
    try_every_byte("\n(1,9)\n(9,1)\n", 2, 2);
    try_every_byte("( 1, 9 )(9 1),", 2, 2);
}

#[test]
fn a_gap_or_a_number_may_be_longer_than_the_fast_reader_sees() {
    for length in 230..300 {
        for filler in [" ", "\n", "\r\n"] {
            let gap = filler.repeat(length);
            for (start, goal) in [("a1", "h8"), ("1 1", "123456789012 6"), ("(1,1)", "(1,2)")] {
                let text = format!("{start}{gap}{goal}\n{start} {goal}{gap}").repeat(2) + "?";
                assert_same(text.as_bytes(), [usize::MAX]);
            }
        }
    }
}

/// Numbers of every length and both signs, near a diagonal.
fn ryuma_cases(count: usize) -> Vec<Pair> {
    let mut random = Random(184);
    let mut number = || {
        let digits = (0..=random.below(17)).fold(0, |n, _| 10 * n + random.below(10) as i64);
        digits * random.pick(&[1, 1, 1, -1])
    };
    let mut case = || {
        let (row, column, slide) = (number(), number(), number());
        ((row, column), (row + slide, column + slide + number() % 6))
    };
    (0..count).map(|_| case()).collect()
}

#[test]
fn all_pairs_and_numbers_of_every_length() {
    let cases = ryuma_cases(30_000);
    let expected: String = cases
        .iter()
        .map(|&case| format!("{}\n", reference::ryuma(case)))
        .collect();
    assert!(in_reads_of(usize::MAX, &[], inputs::ryuma(&cases)).answers() == expected);
    for text in [
        inputs::knight(&inputs::all_pairs(8).repeat(12)),
        inputs::maze(&inputs::all_pairs(9)),
        inputs::ryuma(&cases),
    ] {
        for input in with_each_line_end(&(text + "?")) {
            assert_same(&input, [usize::MAX]);
        }
    }
}

#[test]
fn a_buffer_may_end_anywhere_and_so_may_the_count() {
    let pairs = &inputs::all_pairs(8)[..40];
    let ryuma = format!("40\n{}", inputs::ryuma(&ryuma_cases(40)));
    let thousands = format!("40\n{}1 1 5 6,000\n", "1,1,5,6,1000 1 1 1 ".repeat(4));
    for text in [inputs::knight(pairs), inputs::maze(pairs), ryuma, thousands] {
        for input in with_each_line_end(&text) {
            assert_same(&input, 2..=input.len());
            for count in 0..=41 {
                assert_same(
                    &[count.to_string().as_bytes(), &input[2..]].concat(),
                    [usize::MAX],
                );
            }
        }
    }
}
