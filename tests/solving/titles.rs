//! Titles and labels above the data: what is skipped, and that no case ever is.

use crate::common::inputs::{self, MAZE_SAMPLE_WALK as WALK, utf16};
use crate::common::{Random, assert_has, at_once, library, solve};

const UNCOUNTED: [(&str, &str); 3] = [
    ("a1 h8\n", "6\n"),
    ("1 1\n5 6\n", "2\n"),
    ("(1,1)\n(9,9)\n", WALK),
];

#[track_caller]
fn assert_skipped(input: &str, output: &str, note: &str) {
    let run = solve(&[], input);
    assert_eq!((run.status, &*run.stdout), (0, output), "{input}: {run:?}");
    assert!(run.stderr.contains(note), "{input}: {run:?}");
    assert_eq!(solve(&[], utf16(input, u16::to_le_bytes)), run);
}

#[test]
fn prose_is_a_title_above_any_data() {
    for title in [
        "Input:",
        "Sample Input 2",
        "Week 3",
        "Seed: 42",
        "入力例 1",
        "入力例1",
        "Test1",
        "Case1",
        "Walks in the maze, from UVa",
        "# a1 h8 1 1 (1,1)",
        "#1 of 2",
        "Sample 1 of 3",
        "=== Sample 1 ===",
        "N: 3",
        "Exported 2026-12-25 10:30:15",
        "AtCoder ABC184 C",
        "Problem 676 - Horse Step Maze",
        "Board (8x8)",
        "🐎 horses",
        "AtCoder, ABC184, C",
        "# r1 c1 r2 c2",
        "r1 c1 r2 c2:",
        "Start:",
        "From, to:",
        "Moves for a1 h8:",
        "Moves by row and column",
        "# columns: r1,c1,r2,c2",
        "# rows: r1 c1 r2 c2",
        "# r1, r2: rows",
        "# id r1 c1 expected",
        "# corners, edges, colours",
        "# id, from, to",
    ] {
        for (data, output) in UNCOUNTED {
            assert_skipped(
                &format!("{title}\n{data}"),
                output,
                &format!("line 1: skipped the title \"{title}\""),
            );
        }
    }
}

#[test]
fn a_line_is_called_a_header_only_where_its_columns_are_checked() {
    for (input, kinds) in [
        ("from,to\na1,h8", &["header"][..]),
        (
            "Week 3\nr1 c1 r2 c2\n---\n1 1 5 6",
            &["title", "header", "underline"],
        ),
        ("row,col\nint,int\n1,1\n5,6", &["header", "title"]),
        ("start,goal\nfrom,to\na1,h8", &["title", "header"]),
        ("from,to\n1\na1 h8", &["title"]),
        ("# from,to\na1,h8", &["title"]),
        ("a,b,c,expected\n1,1,5,6", &["title"]),
        ("from\na1 h8", &["title"]),
    ] {
        let notes = solve(&[], input).stderr;
        let said = Vec::from_iter(notes.lines().filter_map(|note| note.split(' ').nth(5)));
        assert_eq!(said, kinds, "{input}: {notes}");
    }
}

#[test]
fn each_title_gets_a_note_until_there_are_many() {
    let run = solve(&[], "Week 3\nryuma\n\nInput\n1 1 5 6");
    assert_eq!(
        run.stderr,
        "gallop: line 1: skipped the title \"Week 3\"\ngallop: line 4: skipped the title \"Input\"\n"
    );
    for (titles, last_note) in [(6, "1 more line\n"), (100, "95 more lines\n")] {
        let run = solve(&[], "#".repeat(4095) + &"#\n".repeat(titles) + "a1 h8");
        assert!(
            run.stderr.lines().count() == 6 && run.stderr.ends_with(last_note),
            "{run:?}"
        );
    }
    let run = solve(&[], "My tests\n---\n".repeat(4) + "a1 h8");
    assert!(run.stderr.ends_with("skipped 3 more lines\n"), "{run:?}");
}

#[test]
fn a_count_or_another_problem_below_makes_a_title_of_squares() {
    for (input, output) in [
        ("Moves for a1 h8\n1\na1 c2", "1\n"),
        ("Moves for a1 h8\r\n\r\nInput:\r\n1 a1 c2", "1\n"),
        ("From 1 1\n1\n1 1 5 6", "2\n"),
        ("To (9,9)\n1\n\n(1,1)\n(9,9)", WALK),
        ("\"x1\",\"y1\",\"x2\",\"y2\"\n1\n1 1 5 6", "2\n"),
        ("c1 r1 c2 r2:\n1 1 5 6", "2\n"),
        ("a1 to h8:\n1\na1 c2", "1\n"),
        ("Ex 1\na1 h8", "6\n"),
        ("Week 3, 2026\na1 h8", "6\n"),
        ("Week 3, 2026\n1\n1 1\n5 6", "2\n"),
        ("December 29, 2026\nr1,c1,r2,c2\n1,1,5,6", "2\n"),
        ("December 29, 2026\n\nrow,col\n1,1\n5,6", "2\n"),
        ("Moves for a1 h8\nfrom,to\na1,c2", "1\n"),
        ("Moves for a1 h8\nfrom,to\nstart, goal:\na1,c2", "1\n"),
        ("Moves for a1 h8\nx1 y1 x2 y2\n1 1 5 6", "2\n"),
        ("Moves for a1 h8\nc1,r1,c2,r2\n1,1,5,6", "2\n"),
    ] {
        assert_skipped(input, output, "line 1: skipped the title");
    }
    for input in ["r1,c1,r2,c2\n1,1,5,6", "h1 w1 h2 w2\n1 1 5 6"] {
        assert_skipped(input, "2\n", "line 1: skipped the header");
    }
}

#[test]
fn the_squares_after_a_label_are_read() {
    let long = format!("Input: {}", "a1 c2 ".repeat(2000));
    for (input, output, label) in [
        ("Input: a1 h8\na1 c2", "6\n1\n", "Input:"),
        ("Input:a1-h8", "6\n", "Input:"),
        ("Input: 2 a1 h8 a1 c2", "6\n1\n", "Input:"),
        ("Input: 1 1\n5 6", "2\n", "Input:"),
        ("Input 1 1\n5 6", "2\n", "Input"),
        ("SAMPLE INPUT a1 h8", "6\n", "SAMPLE INPUT"),
        ("Input: a1 h8\nc1 c2\nh1 h2", "6\n3\n3\n", "Input:"),
        ("Case 1: 1 1 5 6", "2\n", "Case 1:"),
        ("Sample Input 1 1 1 5 6", "2\n", "Sample Input 1"),
        ("入力例１　１　１\n５　６", "2\n", "入力例1"),
        ("Sample Input 1 (1,1) (9,9)", WALK, "Sample Input 1"),
        ("Sample Input 2 ( 1, 1 )\n(9,9)", WALK, "Sample Input 2"),
        (&long, &"1\n".repeat(2000), "Input:"),
    ] {
        assert_skipped(
            input,
            output,
            &format!("line 1: skipped the label \"{label}\"\n"),
        );
    }
}

#[test]
fn other_words_before_a_square_are_refused_with_the_cure() {
    for input in [
        "Moves for a1 h8",
        "Moves for a1 h8\na1 c2",
        "Moves for a1 h8\nInput:\na1 c2",
        "Moves for a1 h8\n# from,to\na1 c2",
        "Moves for a1 h8\nStart:\na1 c2",
        "December 29, 2026",
        "December 29, 2026\n1 1\n5 6",
        "Date: December 29, 2026\n1 1\n5 6",
        "Walks to (9,9)\n(1,1)\n(1,3)",
        "NaN,1,5,6\n1,1,5,6",
        "Input 1,1,5,6,2",
    ] {
        let run = solve(&[], input);
        run.assert_refused("line 1: expected a title or a case, found");
        run.assert_refused("put # before a title, or a colon after a label");
        assert_eq!(run.stdout, "", "{input}");
    }
}

#[test]
fn a_spreadsheets_error_is_no_comment() {
    for input in [
        "#N/A,h8\na1,c2",
        "#N/A,h8\n1\na1,c2",
        "#DIV/0!,1,5,6\n1,1,5,6",
        "\"#NAME?\";\"(1,1)\"\n(1,1);(1,2)",
        "#WERT!\nh8\na1\nc2",
    ] {
        let run = solve(&[], input);
        run.assert_refused("which looks like a spreadsheet's error");
        assert_eq!(run.stdout, "", "{input}");
    }
    for comment in ["#a1 h8", "#A1,H8", "# N/A", "#!/usr/bin/env gallop", "#1/2"] {
        assert_skipped(&format!("{comment}\na1,c2"), "1\n", "skipped the title");
    }
}

#[test]
fn a_slip_or_a_title_below_a_label_is_no_header_row() {
    for slip in ["a1,h9", "c1,h9", "a1,zz", "Thanks, Bob", "Start:"] {
        let run = solve(&[], format!("Input: a1,h8\n{slip}\na1,c2"));
        assert_eq!((run.status, &*run.stdout), (2, "6\n"), "{slip}");
    }
}

#[test]
fn a_slip_is_refused_before_any_answer() {
    for (input, found) in [
        ("aa h8\na1 c2", "aa"),
        ("al h8\na1 c2", "al"),
        ("z9 a1\na1 c2", "z9"),
        ("aa z9\na1 c2", "aa"),
        ("ll 1\n5 6\n7 7", "ll"),
        ("aah8\na1c2", "aah8"),
        ("l 1\n5 6\n7 7", "l"),
        ("a1 h8:\na1 c2", "h8:"),
        ("c1 h:\na1 c2", "h:"),
        ("a1 :\nh8\nc2", ":"),
        ("a1 hh:\na1 c2", "hh:"),
        ("a1 to h8:\na1 c2", "to"),
        ("( 1, 1 ) :\n(1,2)\n(1,3)", ":"),
        ("Input: a1 h8:\na1 c2", "h8:"),
        ("Input: aa h8 a1 c2", "aa"),
        ("Input: z9 y9\na1 c2", "z9"),
        ("Input: 1 1x5 6\n1 1 1 1", "1x5"),
    ] {
        let run = solve(&[], input);
        assert_eq!((run.status, &*run.stdout), (2, ""), "{input}");
        assert!(
            run.stderr.contains(&format!("found \"{found}\"")),
            "{run:?}"
        );
    }
}

#[test]
fn an_underline_is_skipped_with_its_title() {
    for underline in ["--------", "===", "  ----  --\t", "---= =", "\n-----"] {
        for title in ["My tests", "Input:", "# a1 h8", "Week 3\n===\nSample 1"] {
            for (data, output) in UNCOUNTED {
                let note = format!("skipped the underline \"{}\"", underline.trim());
                assert_skipped(&format!("{title}\n{underline}\n{data}"), output, &note);
            }
        }
    }
    for (input, output) in [
        ("from  to\n----  --\na1    h8\na1    c2\n", "6\n1\n"),
        (
            "row1  col1  row2  col2\n----  ----  ----  ----\n1     1     5     6   \n",
            "2\n",
        ),
        (
            "r1  c1  r2  c2\r\n--- --- --- ---\r\n1   1   5   6\r\n",
            "2\n",
        ),
        ("start  goal \n-----  -----\n(1,1)  (9,9)\n", WALK),
        ("Moves for a1 h8\n-----\n1\na1 c2", "1\n"),
        ("Moves for a1 h8\n-----\nfrom,to\na1,c2", "1\n"),
    ] {
        assert_skipped(input, output, "line 2: skipped the underline");
    }
}

#[test]
fn an_underline_hides_no_case_and_lifts_no_rule() {
    let long = format!("My tests\n{}1 1 5 6", "-".repeat(4098));
    for (input, earned, line) in [
        ("Input: a1 h8\n-----\na1 c2", "6\n", 2),
        ("Input: a1 h8\n ,-----\na1 c2", "6\n", 2),
        ("Input: (1,1) (1,2)\n-----\n(1,1) (1,1)", "fail\n", 2),
        ("aa h8\n-----\na1 c2", "", 1),
        ("Moves for a1 h8\n-----\na1 c2", "", 1),
        ("-----\na1 h8", "", 1),
        ("My tests\n-----\n-----\na1 h8", "", 3),
        ("My tests\n--- a1 h8\na1 c2", "", 2),
        ("from to\n-- --\na1 h8", "", 2),
        ("from,to\n---,---\na1,h8", "", 2),
        ("from to\n---- --\na1 h8\na1 h8 c2", "6\n", 4),
        ("r1 r2 c1 c2\n--- --- --- ---\n1 5 1 6", "", 1),
        (&long, "", 2),
    ] {
        let run = solve(&[], input);
        assert_eq!((run.status, &*run.stdout), (2, earned), "{input}");
        assert_has(&run.stderr, &format!("line {line}: expected"));
    }
}

#[test]
fn a_pasted_output_is_no_count() {
    let run = solve(&[], "Input: 1 1 1 1\nOutput:\n0\n");
    assert_eq!((run.status, &*run.stdout), (2, "0\n"));
    assert!(
        run.stderr.contains("the expected output is not part"),
        "{run:?}"
    );
}

#[test]
fn a_count_of_zero_guards_nothing() {
    let run = solve(&[], "Input: 1 1 1 1\n0");
    assert_eq!((run.status, &*run.stdout), (2, "0\n"), "{run:?}");
}

/// A name, the axis that it names, and whether it names the start or the goal.
type Name = (&'static str, Option<char>, Option<&'static str>);

const NAMES: [Name; 20] = [
    ("r1", Some('r'), None),
    ("c1", Some('c'), None),
    ("r2", Some('r'), None),
    ("c2", Some('c'), None),
    ("x", Some('x'), None),
    ("Y", Some('y'), None),
    ("rows", Some('r'), None),
    ("colours", Some('c'), None),
    ("start_row", Some('r'), Some("start")),
    ("GoalCol", Some('c'), Some("goal")),
    ("from", None, Some("start")),
    ("Start", None, Some("start")),
    ("to", None, Some("goal")),
    ("end", None, Some("goal")),
    ("id", Some('i'), None),
    ("expected", None, None),
    ("AtCoder", None, None),
    ("ABC184", None, None),
    ("corners", None, None),
    ("moves", None, None),
];

/// Whether the names put two of one axis side by side (ryuma), or the goal first (maze).
fn is_wrong_order(problem: &str, names: &[Name]) -> bool {
    let ends: Vec<_> = names.iter().filter_map(|name| name.2).collect();
    let is_one_axis = |pair: &[Name]| pair[0].1.is_some() && pair[0].1 == pair[1].1;
    match problem {
        "ryuma" => names.windows(2).any(is_one_axis),
        "maze" => ends.first() == Some(&"goal") && ends.contains(&"start"),
        _ => false,
    }
}

#[test]
fn a_comment_of_any_names_changes_no_answer_but_for_their_order() {
    let mut random = Random(39);
    let mut refused = 0;
    for _ in 0..20_000 {
        let problem = random.pick(&["knight", "ryuma", "maze"]);
        let pairs: Vec<_> = (0..1 + random.below(3))
            .map(|_| [(); 4].map(|()| 1 + random.below(8) as i64))
            .map(|[a, b, c, d]| ((a, b), (c, d)))
            .collect();
        let clean = match problem {
            "knight" => inputs::knight(&pairs),
            "ryuma" => inputs::ryuma(&pairs),
            _ => inputs::maze(&pairs),
        };
        // The count is optional.
        let uncounted = clean.split_once('\n').filter(|_| problem != "ryuma");
        let data = random.pick(&[&*clean, uncounted.map_or(&*clean, |(_, rest)| rest)]);

        let names: Vec<_> = (0..1 + random.below(5))
            .map(|_| random.pick(&NAMES))
            .collect();
        let words: Vec<_> = names.iter().map(|name| name.0).collect();
        let text = words.join(random.pick(&[" ", ",", ", ", ";", "\t"]));
        let comments = [format!("# {text}"), format!("{text}:")];
        let comment = &comments[random.below(2)];
        let label = random.pick(&["columns", "rows", "to", "v2: format"]);
        let status_with = |title: &str| library(&[], format!("{title}\n{data}").as_bytes()).status;
        assert_eq!(
            status_with(&format!("# {label}: {text}")),
            status_with(&comments[0]),
            "{label}: {text}\n{data}"
        );

        let run = library(&[], format!("{comment}\n{data}").as_bytes());
        if run.status == 0 {
            let answers = library(&[], clean.as_bytes()).answers();
            assert_eq!(run.stdout, answers, "{comment}\n{data}");
            continue;
        }
        if is_wrong_order(problem, &names) && run.stderr.contains("columns in the order") {
            assert_eq!(run.stdout, "", "{comment}\n{data}");
            refused += 1;
        } else {
            // A line that opens with a knight square is no title for its colon alone.
            let is_data = ["c1", "c2"]
                .iter()
                .any(|square| comment.starts_with(square));
            assert!(is_data, "{comment}\n{data}{run:?}");
            assert!(run.stderr.contains("line 1: expected"), "{run:?}");
        }
    }
    assert!((500..5000).contains(&refused), "{refused}");
}

/// A random valid input, and how many cases it has.
fn valid_input(random: &mut Random) -> (String, usize) {
    let (problem, cases) = (random.below(3), 1 + random.below(3));
    let title = random.pick(&[
        "",
        "",
        "",
        "Input:\n",
        "Sample Input 1\n",
        "```\n",
        "入力例1\n",
        "My tests\n---\n",
        "Input: ",
        "Input ",
    ]);
    let name = random.pick(&["", "", ["knight\n", "ryuma\n", "maze\n"][problem]]);
    // Above a count, a label's line would be a title, whatever it held.
    let has_count = random.below(3) == 0 && !title.ends_with(' ');
    let mut text = format!(
        "{name}{title}{}",
        if has_count {
            format!("{cases}\n")
        } else {
            String::new()
        }
    );
    let joint = random.pick(
        [
            &[" ", ",", "\n", "-", ""][..],
            &[" ", ";", "\n"],
            &[" ", "", "\n"],
        ][problem],
    );
    for _ in 0..cases {
        let mut square = || match (problem, 1 + random.below(8), 1 + random.below(8)) {
            (0, file, rank) => format!("{}{rank}", char::from(b'`' + file as u8)),
            (1, row, column) => format!("{} {column}", row * 3),
            (_, row, column) => format!("({row},{column})"),
        };
        text += &format!("{}{joint}{}\n", square(), square());
    }
    (text, cases)
}

#[test]
fn one_changed_character_never_drops_a_case_in_silence() {
    let seeds = [9, 10];
    let accepted: usize = at_once(seeds, change_inputs).iter().sum();
    assert!((20_000..180_000).contains(&accepted), "both outcomes occur");
}

/// Tries 100,000 inputs with one character changed, and returns how many are still accepted.
fn change_inputs(seed: u64) -> usize {
    // No `#`, which makes a comment of its line on purpose.
    let slips: Vec<char> = "0189ahilxOI(),;:-+.\"`&? \t\né、あ".chars().collect();
    let (mut random, mut accepted) = (Random(seed), 0);
    for _ in 0..100_000 {
        let (valid, cases) = valid_input(&mut random);
        let answers =
            |run: &crate::common::Run| run.stdout.lines().filter(|line| !line.is_empty()).count();
        assert_eq!(answers(&library(&[], valid.as_bytes())), cases, "{valid}");
        let mut changed: Vec<char> = valid.chars().collect();
        let at = random.below(changed.len());
        match random.below(3) {
            0 => changed[at] = random.pick(&slips),
            1 => changed.insert(at, random.pick(&slips)),
            _ => _ = changed.remove(at),
        }
        let changed: String = changed.into_iter().collect();
        let run = library(&[], changed.as_bytes());
        // The change may itself make a count, which then guards what is below it.
        let is_count = |word: &str| word.parse() == Ok(answers(&run));
        let below = changed
            .split_once("Input")
            .and_then(|(_, rest)| rest.split_once('\n'));
        let first_word = below.and_then(|(_, below)| {
            below
                .split(|c| " \t\n,;、\"(".contains(c))
                .find(|word| !word.is_empty())
        });
        let is_guarded = first_word.is_some_and(is_count);
        assert!(
            run.status == 2 || answers(&run) >= cases || is_guarded,
            "{changed:?}: {run:?}"
        );
        accepted += usize::from(run.status == 0);
    }
    accepted
}
