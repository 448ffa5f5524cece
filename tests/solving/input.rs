//! The input contract: ordinary files give the clean file's answers, and all else a cause.

use std::io::{self, Read};

use crate::common::inputs::{MAZE_SAMPLE_WALK as WALK, SAMPLES, utf16};
use crate::common::{Random, Run, gallop, library, solve};

fn full_width(character: char) -> char {
    match character {
        '\n' => '\n',
        ' ' => '\u{3000}',
        _ => char::from_u32(u32::from(character) + 0xFEE0).unwrap(),
    }
}

#[test]
fn samples_pass_through_the_binary_however_the_problem_is_chosen() {
    for (problem, input, output) in SAMPLES {
        let named = format!("{problem}\n{input}");
        for (args, input) in [
            (&[][..], input),
            (&[problem], input),
            (&[], &named),
            (&[problem], &named),
        ] {
            assert_eq!(gallop(args, input), Run::success(output));
        }
    }
}

#[test]
fn every_name_works_in_any_letter_case() {
    for (name, case, answer) in [
        ("KNIGHT", "a1 h8", "6\n"),
        ("Nakanj", "a1 h8", "6\n"),
        ("Ryuma", "1 1 5 6", "2\n"),
        ("ABC184C", "1 1 5 6", "2\n"),
        ("abc184_c", "1 1 5 6", "2\n"),
        ("mAzE", "(1,1) (1,2)", "fail\n"),
        ("UVa676", "(1,1) (1,2)", "fail\n"),
    ] {
        assert_eq!(solve(&[name], case).answers(), answer);
        assert_eq!(solve(&[], format!("{name} {case}")).answers(), answer);
    }
}

#[test]
fn samples_as_people_save_them() {
    for (problem, input, output) in SAMPLES {
        let crlf = input.replace('\n', "\r\n");
        let mut variants = vec![
            crlf.clone(),
            input.replace('\n', "\r"),
            input.trim_end().into(),
            format!("{crlf}\x1a"),
            format!("{}\x1a\r\n", input.trim_end()),
            format!("\u{FEFF}{input}"),
            format!("\n\n{}", input.replace('\n', " \n\n\t ")),
            input.replace("\n\n", "\n"),
            input.to_uppercase(),
            input.replace('\n', "\u{2028}"),
            format!("```\n{input}```\n"),
            format!("```text\r\n{crlf}```"),
            input
                .lines()
                .map(|line| format!("\"{}\"\n", line.replace(' ', "\",\"")))
                .collect(),
            input.chars().map(full_width).collect(),
        ];
        for space in [
            "\t", "    ", "\u{A0}", "\u{3000}", "\u{2003}", "\u{2009}", "\u{200B}", "\u{200F}",
            "\u{2060}", "\u{FEFF}", ";", ", ",
        ] {
            // A divider at the end of a line is an empty cell, which may need a count.
            let count = if problem == "ryuma" && space.contains([',', ';', '\t']) {
                "1\n"
            } else {
                ""
            };
            variants.push(
                format!("{count}{input}")
                    .replace(' ', space)
                    .replace('\n', &format!("{space}\n")),
            );
        }
        let wide = [
            utf16(&crlf, u16::to_le_bytes),
            utf16(&crlf, u16::to_be_bytes),
        ];
        for variant in variants.into_iter().map(String::into_bytes).chain(wide) {
            assert_eq!(
                solve(&[], &variant),
                Run::success(output),
                "{}",
                variant.escape_ascii()
            );
        }
    }
}

#[test]
fn layouts_and_counts() {
    for (input, output) in [
        ("a1 h8", "6\n"),
        ("2 a1 h8 a1 c2", "6\n1\n"),
        ("a1,h8;a1,c2", "6\n1\n"),
        ("a1\nh8", "6\n"),
        ("1 1 5 6\n1 1 1 1\n", "2\n0\n"),
        ("2\n1 1 5 6\n1 1\n1 1\n", "2\n0\n"),
        ("1,1;5,6", "2\n"),
        ("a1-h8\nA1c2\na1-h8", "6\n1\n6\n"),
        ("2 a1\nh8\na1 c2", "6\n1\n"),
        ("\u{2212}3 0 ー4、0", "1\n"),
        ("100 000 1 0000", "3\n"),
        ("1\t000 1 1", "1\n"),
        (&format!("1{}1 5 6", " ".repeat(200_000)), "2\n"),
        ("\"(1,1)\",\"(9,9)\"", WALK),
        ("1,1000 1,10", "2\n"),
        ("+1 01 -1 -1", "1\n"),
        ("-1000000000000000000 0 1000000000000000000 1", "3\n"),
        ("1 (1,1) (9,9)", WALK),
        ("1(1,1)(9,9)", WALK),
        ("(1,1), (9,9)", WALK),
        ("( 1, 1 )\n(\u{A0}9\t;9)", WALK),
        (&format!("(1,{}1) (9,9)", " ".repeat(200)), WALK),
        ("(1,1) (1,1) (1,1) (1,2)", "(1,1)\n\nfail\n"),
        ("0", ""),
        ("maze\n0\n", ""),
        (
            &format!("5000\n{}", "a1 c2\n".repeat(5000)),
            &"1\n".repeat(5000),
        ),
    ] {
        assert_eq!(solve(&[], input), Run::success(output), "{input}");
    }
}

#[test]
fn a_csv_row_of_two_or_four_numbers_has_no_thousands() {
    for (input, output) in [
        ("10,200,30,400", "2\n"),
        ("1,1,1,200\r\n\x1a", "3\n"),
        ("1,1,1,200\x1a", "3\n"),
        ("  -100,100,0,0,, \n", "1\n"),
        ("2\n10,200\n10,201\n100,100,300,300", "1\n1\n"),
        ("1,1\n200,200\n10,200\n10,200", "1\n0\n"),
        ("3\n1,1,1,1\n1,1\n2,2\n30,400,30,400", "0\n1\n0\n"),
    ] {
        assert_eq!(solve(&[], input), Run::success(output), "{input}");
    }
    for input in [
        "10,200\n30,400",
        "1,000,2,000",
        "1,200,3,400,5,600,7,800",
        "1,1\n1,200,300",
        "1,1\n1,200 3,400",
        "1 1 10,200",
        "\"1,200\",\"3,400\"",
        "1 1\n1\u{2009}200",
    ] {
        solve(&[], input).assert_refused("thousands separator");
    }
    solve(&[], "1 1 1 1\n2 2 2 2 1,200,3,400\n").assert_refused("2 or 4 numbers");
    // The fast reader takes case after case, and stops in the middle of the line.
    solve(&[], "1 1 1 1 ".repeat(600) + "1,200,3,400\n").assert_refused("thousands separator");
    let plain = gallop(&["generate", "ryuma", "--count=2000", "--seed=3"], "").answers();
    let numbers: Vec<_> = plain.split_whitespace().collect();
    for (count, width) in [("", 4), ("2000\n", 2)] {
        let rows: Vec<_> = numbers.chunks(width).map(|row| row.join(",")).collect();
        let csv = format!("{count}{}", rows.join("\r\n"));
        assert_eq!(solve(&[], csv), solve(&[], &plain));
    }
}

#[test]
fn two_numbers_under_a_header_of_two_cells_are_no_count() {
    let below = |titles: &str| solve(&[], format!("{titles}\n10,200\n30,400"));
    for header in [
        "row,col",
        "r,c\r",
        "x1,y1",
        "\"row\",\"col\"",
        "row, col,,",
        "row,col\n# notes",
        "Week 3\n\n行,列\n",
    ] {
        let run = below(header);
        assert_eq!((run.status, &*run.stdout), (0, "2\n"), "{header}: {run:?}");
    }
    for title in [
        "Sample Input",
        "Seed, 42",
        "Cases,",
        "a,b,d",
        "row;col",
        "# row,col",
        "Thanks, Bob",
    ] {
        let run = below(title);
        assert!(
            run.status == 2 && run.stderr.contains("thousands separator"),
            "{title}: {run:?}"
        );
    }
    assert_eq!(solve(&[], "row,col\n1\n10,200\n30,400").stdout, "2\n");
    assert_eq!(solve(&[], "row,col\n1,000\n30,400").status, 2);
}

#[test]
fn an_error_gives_place_expectation_and_finding() {
    for line_end in ["\n", "\r\n", "\r"] {
        let run = solve(&[], "3\na1 h8\ni9 a1\na1 c2\n".replace('\n', line_end));
        let stderr = "gallop: line 3: expected a square from a1 to h8, found \"i9\"\n".into();
        assert_eq!(
            run,
            Run {
                status: 2,
                stdout: "6\n".into(),
                stderr
            }
        );
    }
}

/// Input, the answers earned before the fault, and part of the message.
const REFUSALS: &[(&[u8], &str, &str)] = &[
    (b"", "", "there is no input; see `gallop --help`"),
    (b" \r\n\t\n", "", "there is no input; see"),
    (b"knight\n", "", "there is no input; see"),
    (
        b"Input:\n# none\n",
        "",
        "there is no input (line 1: skipped",
    ),
    (b"a0 a1", "", "a1 to h8, found \"a0\""),
    (b"a1 a10", "", "a1 to h8, found \"a10\""),
    (b"a1 h8\nThanks", "6\n", "line 2: expected a square"),
    (b"(0,1) (1,1)", "", "(1,1) to (9,9), found \"(0,1)\""),
    (b"(1,1) (1,10)", "", "(9,9), found \"(1,10)\""),
    (b"(1,1) (1,1,1)", "", "(9,9), found \"(1,1,1)\""),
    (b"(1,1) (1\"x)", "", r#"(9,9), found "(1\"x)""#),
    (b"(1,1) (11)", "", "(9,9), found \"(11)\""),
    (b"(1,1) 9,9", "", "(9,9), found \"9\""),
    (b"(1,1\n(9,9)", "", "(9,9), found \"(1,1\""),
    (b"1.5 1 2 2", "", "10^18, found \"1.5\""),
    (b"1 1 2 1e9", "", "10^18, found \"1e9\""),
    (b"a1 &nbsp; h8", "", "h8, found \"&nbsp;\""),
    (b"&nbsp; a1 h8", "", "(maze), found \"&nbsp;\""),
    (b"a1 'h8'", "", "found \"'h8'\""),
    (b"a1-h9", "", "found \"a1-h9\""),
    (b"a1 b1-c3 d4", "", "found \"b1-c3\""),
    (b"a1\nh8 thanks", "6\n", "found \"thanks\""),
    (
        b"1 000 2 000",
        "",
        "\"1 000\", where the space may be a thousands",
    ),
    (b"1 1\n5 -12 050", "", "thousands separator"),
    (b"1\xE2\x80\x89200 1 1", "", "thousands separator"),
    (b"1 1 1 1\xE2\x80\xAF200", "", "thousands separator"),
    (
        b"1\na1 h8\nOutput:\n6",
        "6\n",
        "line 3: expected only cases, found \"Output:\": the expected output is not",
    ),
    (
        b"1 1\n5 6\n\nSample Output 1\n2",
        "2\n",
        "the expected output is not part",
    ),
    (
        b"1 1\n5 6\n\xE5\x87\xBA\xE5\x8A\x9B\xE4\xBE\x8B 1",
        "2\n",
        "the expected output is not part",
    ),
    (
        b"1 1 5 6 Output: 2",
        "2\n",
        "the expected output is not part",
    ),
    (b"a1 h8\n```a1", "6\n", "found \"```a1\""),
    (b"1\n?", "", "line 2: expected a case such as"),
    (b"1000000000000000001 1 1 1", "", "to 10^18"),
    (b"1 1 1 -1000000000000000001", "", "from -10^18"),
    (b"-9223372036854775808 1 1 1", "", "from -10^18"),
    (b"1 1 1 18446744073709551617", "", "to 10^18"),
    (b"-1\na1 h8", "", "count from 0 to 10^18"),
    (b"99999999999999999999 a1 h8", "", "count from 0 to 10^18"),
    (b"3\n", "", "case 1 of the 3 announced"),
    (b"3\na1 h8\n", "6\n", "case 2 of the 3 announced"),
    (b"1000000000000000000\na1 h8", "6\n", "case 2 of the 1000"),
    (b"1\na1 h8\na1 c2", "6\n", "1 case announced, found \"a1\""),
    (b"0\n1 1 5 6", "", "where case 1 would start"),
    (b"2\na1 h8\na1", "6\n", "input in case 2 of the 2 announced"),
    (b"2\n(1,1)\n(9,", "", "in case 1 of the 2 announced"),
    (b"1\n1 1\n5", "", "in case 1 of the 1 announced"),
    (b"1 1\n", "", "the end of the input in case 1"),
    (b"1 1 5\n6", "", "line 1: expected a square's second"),
    (b"1,000 2,000", "", "thousands separator"),
    (b"1 1\n5 6,000", "", "use spaces"),
    (b"1,000\na1 h8", "", "\"1,000\""),
    (b"knight\n1 1\n5 6", "", "looks like ryuma"),
    (b"ryuma\n1 (1,1) (9,9)", "", "looks like maze"),
    (b"maze\n1\na1 h8", "", "looks like knight"),
    (b"\x7fELF", "", "binary data (\"\\x7f\")"),
    (b"1\0\n\0a\x001\0", "", "binary data (\"\\x00\")"),
    (
        b"Moves for a1 h8\r\n\r\n\x1b[0m",
        "",
        "line 3: expected text",
    ),
    (b"a1 h8\n\x1b[0m", "6\n", "line 2: expected text"),
    (b"a1 h8\n\x1a\na1 c2", "6\n", "binary data (\"\\x1a\")"),
    (b"a1 h\xA0\xE2\x80\xAE", "", "\"h\\xa0\\u{202e}\""),
    (b"\xEF\xBB", "", "\"\\xef\\xbb\""),
    (b"\xFF\xFEa\x001\0 \0h\x008\0\n", "", "\"h8\u{FFFD}\""),
    (b"\xFF\xFEa\x001\0 \0\x3D\xD8", "", "\"\u{FFFD}\""),
];

#[test]
fn refusals_name_their_cause_and_keep_earlier_answers() {
    for &(input, earned, cause) in REFUSALS {
        let run = solve(&[], input);
        run.assert_refused(cause);
        assert_eq!(run.stdout, earned, "{cause}");
    }
}

#[test]
fn an_argument_must_agree_with_the_input() {
    let wanted = "expected maze input, such as (1,1) (9,9), found";
    solve(&["maze"], "knight\na1 h8").assert_refused(&format!("{wanted} \"knight\""));
    solve(&["maze"], "1,1,1,3").assert_refused(&format!("{wanted} \"1\", which looks like ryuma"));
    for (problem, input, _) in SAMPLES {
        for other in ["knight", "ryuma", "maze"]
            .into_iter()
            .filter(|&other| other != problem)
        {
            solve(&[other], input).assert_refused(&format!("looks like {problem}"));
        }
    }
}

#[test]
fn a_token_may_have_64_bytes() {
    assert_eq!(solve(&[], format!("1 1 5 {:064}", 6)).answers(), "2\n");
    solve(&[], format!("1 1 5 {:065}", 6)).assert_refused("at most 64 bytes");
    solve(&[], "#".repeat(4097) + "\na1 h8").assert_refused("at most 4096 bytes");
}

#[test]
fn endless_garbage_is_refused_without_reading_on() {
    for (byte, cause) in [
        (0, "binary data"),
        (b'1', "at most 64 bytes"),
        (b'x', "at most 4096 bytes"),
    ] {
        let mut garbage = io::repeat(byte).take(1 << 30);
        let run = library(&[], &mut garbage);
        run.assert_refused(cause);
        assert!(run.stderr.len() < 150 && garbage.limit() > (1 << 30) - (1 << 20));
    }
}

#[test]
fn mutated_inputs_give_answers_or_a_placed_error() {
    const BYTES: &[u8] = b"0189ahiA(),;-+.# \t\r\n\0\x1a\xC2\xA0\xE3\x80\xEF\xFE\xFF";
    let mut random = Random(2);
    let mut refused = 0;
    for round in 0..5000 {
        let (_, sample, _) = random.pick(&SAMPLES);
        let mut input = match round % 5 {
            0 => utf16(sample, u16::to_le_bytes),
            _ => sample.into(),
        };
        for _ in 0..=random.below(3) {
            let at = random.below(input.len());
            match random.below(3) {
                0 => input[at] = random.pick(BYTES),
                1 => input.insert(at, random.pick(BYTES)),
                _ => _ = input.remove(at),
            }
        }
        let run = solve(&[], &input);
        let last = run.stderr.lines().last().unwrap_or_default();
        let is_placed = last.starts_with("gallop: line ") && last.contains(": expected ");
        match run.status {
            0 => assert!(
                run.stdout.ends_with('\n') || input.contains(&b'0'),
                "{run:?}"
            ),
            2 => assert!(is_placed || last.contains("no input"), "{run:?}"),
            _ => panic!("{run:?}"),
        }
        refused += usize::from(run.status == 2);
    }
    assert!((500..4900).contains(&refused), "both outcomes occur");
}
