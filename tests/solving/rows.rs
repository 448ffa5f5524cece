//! Tables: the squares of different rows never pass for one case, nor columns in another order.

use crate::common::inputs::MAZE_SAMPLE_WALK as WALK;
use crate::common::{Run, assert_has, solve};

const TITLE_CURE: &str = "; if line 1 is a title, begin it with \"# \"";

/// Status 2 after the `earned` answers, with `cause` in the last line of stderr.
#[track_caller]
fn assert_stops(input: &str, earned: &str, cause: &str) {
    let run = solve(&[], input);
    assert_eq!((run.status, &*run.stdout), (2, earned), "{input}: {run:?}");
    assert_has(run.stderr.lines().last().unwrap(), cause);
}

#[track_caller]
fn assert_answers(input: &str, output: &str) {
    let run = solve(&[], input);
    assert_eq!((run.status, &*run.stdout), (0, output), "{input}: {run:?}");
}

/// The same table with each divider.
fn with_each_divider(csv: &str) -> [String; 3] {
    [",", ";", "\t"].map(|divider| csv.replace(',', divider))
}

#[test]
fn a_case_over_several_lines_ends_its_last() {
    for (input, earned, hole, next) in [
        ("4\na1 h8\nb1\nc2 d4\nh8 h8", "6\n", 3, 4),
        ("3\na1 h8\nb1\nc2 d4", "6\n", 3, 4),
        ("3\na1,h8\n,b1\n\nc2,d4", "6\n", 3, 5),
        ("2 a1\nh8 a1\nc2", "", 1, 2),
        ("a1\nb1 c3\nd4", "", 1, 2),
        ("1 1\n1 1\n1 1\n5 6 7 7\n8 8", "0\n", 3, 4),
        ("3\n1 1 5 6\n1 1\n1 1 1 1\n", "2\n", 3, 4),
        ("(1,1)\n(1,2)(1,1)\n(1,2)", "", 1, 2),
        ("2\n\n(1,1)\n\n(2,2)\n(3,3)", "", 3, 5),
        ("2\n\n(1,1)\n\n\n(2,2)\n\n(3,3)", "", 3, 6),
        ("(1,1)\n(1,2)\n\n(1,1)\n\n(2,2)\n(3,3)", "fail\n", 4, 6),
    ] {
        let cause = format!(
            "line {hole}: expected a pair of squares, found one alone, \
             and the next pair at line {next}: a square is missing"
        );
        assert_stops(input, earned, &cause);
    }
    assert_answers("2\na1 h8\na1\nh8", "6\n6\n");
    assert_answers("2\na1\n\nh8\na1\nh8", "6\n6\n");
    for input in [
        "2\n\n\n(1,1)\n\n(1,2)\n\n\n(1,1) (1,4)",
        "2\n\n(1,1)\n\n(1,2)\n\n(1,1)\n\n(1,4)\n",
    ] {
        assert_answers(input, "fail\n\nfail\n");
    }
    assert_answers("1\n(1,1)\n\n(1,2)\n1\na1 h8", "fail\n6\n");
}

#[test]
fn every_case_is_laid_out_as_the_first() {
    let missing = "line 2: expected both squares on one line, as in the first case, \
                   found only one: a square is missing in case 2";
    let changes = "line 3: expected one square a line, as in the first case, \
                   found two: the layout changes, so a square may be missing above";
    for (input, earned, cause) in [
        ("a1 h8\nc2\nh8\na1 a1", "6\n", missing),
        ("a1\th8\nc2\t\nh8\t\na1\ta1", "6\n", missing),
        ("1 1 5 6\n1 1\n1 1\n1 1 1 1\n", "2\n", missing),
        ("(1,1) (1,2)\n(1,1)\n(1,1)\n", "fail\n", missing),
        ("a1\nh8\nc2 h8", "6\n", changes),
        ("a1\nh8\nc2-h8\n", "6\n", changes),
        ("1 1\n5 6\n1 1 1 1\n", "2\n", changes),
        ("(1,1)\n(1,2)\n(1,1) (1,1)\n", "fail\n", changes),
    ] {
        assert_stops(input, earned, cause);
    }
    assert_answers("3\na1 h8\nc2\nh8\na1 a1", "6\n5\n0\n");
}

#[test]
fn a_case_does_not_run_on_from_or_onto_an_empty_cell() {
    for (input, earned, line) in [
        ("a1,\nh8,", "", 1),
        ("a1,\nb3,", "", 1),
        (",a1\n,h8", "", 1),
        ("a1\n,h8", "", 2),
        ("a1\n,h8,note", "", 2),
        ("a1\nh8,", "", 2),
        ("\"a1\",\"\"\n\"h8\",\"\"", "", 1),
        ("a1\nh8\na1\nh8\nc2,\nh8\n", "6\n6\n", 5),
        ("2,,7,\n9,,3,", "", 1),
        ("1,1,,\n,,5,6", "", 1),
        ("1,,1\n5,6", "", 1),
        ("1,1\n5,6\n1,1\n5,,6\n", "2\n", 4),
        ("1,1\n5,6\n1,1,\n5,6\n", "2\n", 3),
        ("(1,1),\n(9,9),", "", 1),
    ] {
        let cause = format!("line {line}: expected a whole case in this row, found an empty cell");
        for input in with_each_divider(input) {
            assert_stops(&input, earned, &cause);
        }
    }
    assert_stops("1 1,\n5 6,", "", "line 1: expected a whole case");
}

#[test]
fn tabs_around_spaced_numbers_or_beside_a_comma_are_padding() {
    assert_answers("\t1 1\n\t5 6\t\n1 1\n1 1", "2\n0\n");
    assert_answers("1,\t1\n5\t,\t6\n1,\t1\n1,\t1", "2\n0\n");
}

#[test]
fn an_empty_cell_beside_a_whole_case_is_harmless() {
    for input in [
        "a1,h8,,",
        ",a1,h8",
        "a1,,h8",
        "1,\na1,h8\n,,",
        "a1\nh8",
        "a1\n,\nh8",
    ] {
        for input in with_each_divider(input) {
            assert_eq!(solve(&[], &input), Run::success("6\n"), "{input}");
        }
    }
    assert_answers(",1,1,,5,6,\n,,,\n1,1,1,1", "2\n0\n");
    assert_answers("1,\n1,1,\n5,6,", "2\n");
}

#[test]
fn a_row_of_bare_numbers_has_two_or_four() {
    let long = "1 1 1 1 ".repeat(1000);
    for (input, earned, line, found) in [
        ("1,1,5,6,2", "", 1, "5"),
        ("1\t1\t5\t6\t2", "", 1, "5"),
        ("7,1,1,5,#N/A", "", 1, "5"),
        ("1,1\n5,6,7", "", 2, "3"),
        ("2;3;998 244 353;998 244 853", "", 1, "8"),
        ("1 234 567 890;2;3;4", "", 1, "7"),
        ("1 1 5 6 1 1 1,1", "", 1, "8"),
        ("3\n1,1,5,6\n1,1,1,1,1,1,1,1\n", "2\n", 3, "8"),
        ("2\n1,1\n5,6,7\n7,7,7\n", "", 3, "3"),
        (&long.replace(' ', ";"), "", 1, "more"),
        (&format!("1,{}1,5,6,2", " ".repeat(5000)), "", 1, "5"),
        // Only the opening of an endless line can be looked over before it is answered.
        (&format!("{long}1;1 1 1\n"), &"0\n".repeat(1000), 1, "more"),
    ] {
        let cause = format!(
            "line {line}: expected 2 or 4 numbers in a row with commas, semicolons or tabs, \
             found {found}"
        );
        assert_stops(input, earned, &cause);
    }
    for (input, earned, line, found) in [
        ("1 5 5 5 5", "", 1, "5 values"),
        ("7 1 1 5 6 Output: 2", "", 1, "7 values"),
        ("1 1 5 6 1 1\n1 1", "", 1, "6 values"),
        ("2\n1 1 5 6 1 1\n1 1", "", 2, "6 values"),
        ("1 1 5 6\n1 1 1 1 1 1 1 1 1\n", "2\n", 2, "9 values"),
        ("1 1\n5 6 2", "", 2, "3 values"),
        (
            &format!("1001\n{long}1 1\n1 1"),
            &"0\n".repeat(1000),
            2,
            "some left over",
        ),
    ] {
        let cause =
            format!("line {line}: expected 2 numbers on a line, or a multiple of 4, found {found}");
        assert_stops(input, earned, &cause);
    }
    assert_stops("1,1,5\n6", "", "line 1: expected a square's second number");
    assert_answers("1 1 5 6 1 1 1 1", "2\n0\n");
    assert_answers("\t1 1 5 6 1 1 1 1,\n", "2\n0\n");
    assert_answers("ryuma 1,1,5,6", "2\n");
}

#[test]
fn a_column_that_is_no_part_of_a_case_is_refused_with_the_cure() {
    for (input, line) in [
        ("id,from,to\n1,a1,h8", 1),
        ("id,from,to\n0,a1,h8", 1),
        ("name,from,to\nfirst,a1,h8", 1),
        ("id,from,to,moves\n1,a1,h8,6", 1),
        ("r1,c1,r2,c2,expected\n1,1,,6,2", 1),
        ("r1,c1,r2,c2,number of moves\n1,1,,6,2", 1),
        ("r1,c1,r2,c2,n\n1,1,5,6,2", 1),
        ("id,row,col\n1,1,1\n2,5,6", 1),
        ("from,to\na1-h8,c2", 2),
        ("start,goal,walk\n\"(1,1)\",\"(1,2)\",fail", 1),
        (",r1,c1,r2,c2\n0,1,1,5,", 2),
        (",r1,c1,r2,c2\n0,1,1,5,6", 2),
        ("r1,c1,r2,c2,\n1,1,,6,2", 2),
        (",from,to\n0,a1,h8", 2),
        ("#,from,to\n1,a1,h8", 2),
        ("\"\",\"from\",\"to\"\n\"1\",\"a1\",\"h8\"", 2),
        ("from,to\n1,a1,h8", 2),
        ("from to\n\na1,h8,6", 3),
        ("row,col\n1,1,5,6", 2),
        ("row,col\n1 234,5 678", 2),
    ] {
        for input in with_each_divider(input) {
            assert_stops(&input, "", &format!("line {line}: expected"));
            assert_stops(
                &input,
                "",
                "is no part of a case: delete it, or leave it out",
            );
            assert_stops(&input, "", TITLE_CURE);
        }
    }
}

#[test]
fn a_column_named_as_an_id_or_an_answer_is_refused_by_that_name() {
    let assert_names = |input: &str, name: &str| {
        let cause = format!(
            "line 1: expected only the columns of a case, found one named \"{name}\"; \
             a column of ids or answers is no part of a case: delete it"
        );
        assert_stops(input, "", &cause);
        assert_stops(input, "", TITLE_CURE);
    };
    for (input, name) in [
        ("id,row,col,expected\n1,5,6,2", "id"),
        ("id,row,col,moves\n1,5,6,2", "id"),
        ("id,r\n1,5\n2,6", "id"),
        ("r1,c1,r2,expected\n1,1,5,2", "expected"),
        ("r1,c1,r2,expected\n1,1,5,", "expected"),
        ("r1,c1,r2,expected\nint,int,int,int\n1,1,5,2", "expected"),
        ("\"Index\",\"x\",\"y\",\"z\"\n0,1,1,5", "Index"),
        ("from, to, Moves \na1, h8, 6", "Moves"),
    ] {
        for input in with_each_divider(input) {
            assert_names(&input, name);
        }
    }
    for name in "id index expected answer ans result output moves steps distance".split(' ') {
        for name in [name, &name.to_uppercase()] {
            assert_names(&format!("r1,c1,r2,{name}\n1,1,5,2"), name);
            assert_names(&format!("row col {name} note\n1 1 5 2"), name);
        }
    }
    for between in ["", "\n", "--- --- ---\n", "Week 3\n"] {
        let input = format!("id r1 c1 r2 c2 expected got ms\n{between}1 1 1 5 6 2 2 10");
        assert_names(&input, "id");
    }
}

#[test]
fn no_other_name_and_no_title_is_taken_for_such_a_column() {
    for header in [
        "a,b,c,d",
        "x,y,a,b",
        "col0,col1,col2,col3",
        "ligne1,colonne1,ligne2,colonne2",
        "x,y,result_x,result_y",
        "x,y,result x,result y",
        "# r1,c1,r2,expected",
        "r1,c1,r2,expected:",
        "r1,c1,r2,expected\n1",
        "row col moves note\n1",
        "Moves by row and column",
        "Moves along one row",
        "Output row after row\nr1,c1,r2,c2",
    ] {
        assert_answers(&format!("{header}\n1,1,5,6"), "2\n");
    }
    // Prose below a header leaves that header in force.
    let input = "r1,c1,r2,c2\nMoves by row and column\n1,1,5,6\n1,1,,6,9";
    assert_stops(input, "2\n", "a value under no name");
}

#[test]
fn a_label_is_none_of_the_names() {
    for title in [
        "# columns: r1,c1,r2,c2\nr1,c1,r2,c2",
        "# columns: r1,c1,r2,c2",
        "# rows:r1 c1 r2 c2:",
        "columns: r1,c1,r2,c2",
    ] {
        assert_answers(&format!("{title}\n1,1,5,6"), "2\n");
    }
    assert_stops("Unnamed: 0,from,to\n0,a1,h8", "", "no part of a case");
}

#[test]
fn the_row_below_a_header_has_a_value_under_each_name() {
    for input in [
        "from,to\na1\nh8",
        "from,to\na1,\nh8,",
        "from,to\n1,\na1,h8",
        "#from, to\n(1,1)\n(9,9)",
        "start,goal\n1 1,\n5 6,",
        "r1,c1,r2,c2\n,,,1\n1,1,5,6",
        "r1,c1,r2,c2\n-1,,,\n1,1,5,6",
        "r1,c1,r2,c2\n2,,7,\n9,,3,",
        "r1 c1 r2 c2\n1 1\n5 6",
    ] {
        for input in with_each_divider(input) {
            assert_stops(
                &input,
                "",
                "line 2: expected one value under each name of the header at line 1",
            );
            assert_stops(&input, "", &format!("a column has no value{TITLE_CURE}"));
        }
    }
    for (input, output) in [
        (",from,to\n,a1,h8", "6\n"),
        ("from,,to,\n,,,\na1,,h8", "6\n"),
        ("start,goal\na1 h8", "6\n"),
        ("from to\na1,h8", "6\n"),
        ("\"from,to\"\n\"a1,h8\"", "6\n"),
        ("row,col\n1,1\n5,6\n1,1\n1,1", "2\n0\n"),
        ("r1 c1\nr2 c2\n1 1\n5 6", "2\n"),
        ("start,goal\n1 1\n5 6", "2\n"),
        ("start,goal\n1 1,5 6", "2\n"),
        ("\"start\",\"goal\"\n\"1,1\",\"5,6\"", "2\n"),
        ("start,goal\n( 1, 1 ),(9,9)", WALK),
        ("start (r,c),goal (r,c)\n(1,1),(9,9)", WALK),
    ] {
        for input in with_each_divider(input) {
            assert_answers(&input, output);
        }
    }
    assert_answers("from;to\n1,1;5,6", "2\n");
    assert_answers("from,to\n\ta1,h8", "6\n");
}

#[test]
fn every_later_row_is_held_to_the_header() {
    const UNNAMED: &str = "a value under no name";
    const MISSING: &str = "that a column has no value";
    let far = format!("from,to\na1,h8\na1,h8{}c2 d4", " ".repeat(5000));
    for (input, earned, line, found) in [
        ("r1,c1,r2,c2\n1,1,5,6\n1,1,,6,9", "2\n", 3, UNNAMED),
        ("from,to\na1,h8\n,h8,c2", "6\n", 3, UNNAMED),
        ("from,to\na1,h8\na1,h8,c2", "6\n", 3, "3 values"),
        ("from,to\na1,h8\na1 h8 c2 d4", "6\n", 3, "4 values"),
        ("from,to\na1,h8\na1-h8,c2", "6\n", 3, "3 values"),
        ("r,c\n1,1\n5,6\n\"1,000\",1", "2\n", 4, "3 values"),
        (",from,to\n,a1,h8\na1,h8", "6\n", 3, UNNAMED),
        ("from,to\na1,h8\nc2,\nh8,\na1,a1", "6\n", 3, MISSING),
        ("r,c\n1,1\n5,6\n1,,6", "2\n", 4, UNNAMED),
        ("r,c\n1,1\n5,6\n1,1\n5,6,7,7", "2\n", 5, "4 values"),
        ("r,c\n1,1\n5,6\n1,1\n5,", "2\n", 5, MISSING),
        (
            "start,goal\n(1,1),(1,2)\n\n,(1,1),(1,1)",
            "fail\n",
            4,
            UNNAMED,
        ),
        ("from,to\n# notes\nEnd:\na1,h8\n,h8,c2", "6\n", 5, UNNAMED),
        (&far, "6\n", 3, "a row of more than 4096 bytes"),
    ] {
        // No cure follows: to make the header a title would let the row pass for a case.
        let message = format!(
            "line {line}: expected one value under each name of the header at line 1, \
             found {found}\n"
        );
        for input in with_each_divider(input) {
            for end in ["", "\n", "\r\n"] {
                let run = solve(&[], format!("{input}{end}"));
                assert_eq!((run.status, &*run.stdout), (2, earned), "{input}");
                assert!(run.stderr.ends_with(&message), "{input}: {run:?}");
            }
        }
    }
}

#[test]
fn a_move_is_two_values_in_any_row() {
    for input in [
        "from,to\na1-h8\na1-h8",
        "from to\nA1H8\na1,h8",
        "from\na1-h8\na1-h8",
    ] {
        assert_answers(input, "6\n6\n");
    }
    assert_stops("from,to\na10,h8", "", "found \"a10\"");
}

#[test]
fn the_numbers_that_pandas_gives_to_columns_are_no_case() {
    for (input, line) in [
        ("0,1,2,3\n1,1,5,6", 1),
        (",0,1,2,3\n0,1,1,5,6", 1),
        ("0,1\na1,h8", 1),
        ("0,1\n1,1\n5,6\n1,1", 1),
        ("\"0\",\"1\"\r\n\"(1,1)\",\"(9,9)\"\r\n", 1),
        ("# r1,c1,r2,c2\n0,1,2,3\n1,1,5,6", 2),
    ] {
        for input in with_each_divider(input) {
            assert_stops(&input, "", &format!("line {line}: expected"));
            let cure = "may be column numbers: delete the line, or write the case with spaces";
            assert_stops(&input, "", cure);
        }
    }
    for input in [
        "0 1 2 3",
        "0,1 2,3",
        "0 1\n2,3",
        "1\n0,1,2,3",
        "r1,c1,r2,c2\n0,1,2,3",
        "r,c\n0,1\n2,3",
        "Input: 0,1,2,3",
        "0,1,1,2",
    ] {
        for input in with_each_divider(input) {
            assert_answers(&input, "1\n");
        }
    }
    assert_answers("1,1,5,6\n0,1,2,3", "2\n1\n");
}

#[test]
fn a_number_in_a_tables_cell_is_no_count() {
    assert_stops("from,to\n1,a1\nh8", "", "line 2: expected");
}

#[test]
fn a_header_with_too_few_columns_is_told_so() {
    for (input, names) in [
        ("from\na1\nh8", 1),
        ("goal,\n(1,1)\n(9,9)", 1),
        ("start\n1 1\n5 6", 1),
        ("r1,c1,r2\n1,1,5", 3),
        ("sy,gx,gy\n1,5,6", 3),
    ] {
        let wanted = "the 2 columns of a case (for ryuma, 2 or 4)";
        assert_stops(
            input,
            "",
            &format!("line 1: expected {wanted}, found {names}"),
        );
        assert_stops(input, "", &format!("\"; a column is missing{TITLE_CURE}"));
    }
    assert_answers("Start\na1 h8", "6\n");
    assert_answers("BEGIN\n1 1 5 6", "2\n");
    assert_answers("square\na1\nh8", "6\n");
}

#[test]
fn a_bare_count_makes_a_title_of_the_line_above() {
    for input in [
        "# from, to\n1\na1 h8",
        "id,from,to\n1\na1\nh8",
        "from,to\n1 a1,h8",
    ] {
        assert_answers(input, "6\n");
    }
}

#[test]
fn a_header_in_another_order_is_refused() {
    for header in [
        "r1,r2,c1,c2",
        "x1 x2 y1 y2",
        "c1,c2,r1,r2",
        "c1 c2 r1 r2",
        "h1\th2\tw1\tw2",
        "r1;c1;c2;r2",
        "sx,gx,sy,gy",
        "\"Start Row\",\"Goal Row\",\"Start Col\",\"Goal Col\"",
        "from_x,to_x,from_y,to_y",
        "startX,endX,startY,endY",
        "行1,行2,列1,列2",
        "# r1,r2,c1,c2",
        "# x1 x2 y1 y2",
        "r1,r2,c1,c2:",
        "r1,r2,c1,c2::,,",
        "# format: r1 r2 c1 c2",
        "# columns: r1,r2,c1,c2",
        "# 10:30, format: r1 r2 c1 c2:",
        "format: r1,r2,c1,c2",
        "row1:int,row2:int,col1:int,col2:int",
        "# row1:int,row2:int,col1:int,col2:int",
        "r1: r2: c1: c2:",
        "# r1,r2,c1,c2\nx1,x2,y1,y2",
        "r1,r2,c1,c2\n# from, to",
        "# r1,r2,c1,c2\n# r1,c1,r2,c2",
        "r1,r2,c1,c2\nint,int,int,int",
        "r1,r2,c1,c2\n# more\n1",
    ] {
        let cause = "line 1: expected columns in the order r1,c1,r2,c2, found";
        assert_stops(&format!("{header}\n1,5,1,6"), "", cause);
    }
    for input in ["x1 x2 y1 y2\n1 5 1 6", "r1: r2: c1: c2:\n1 5 1 6"] {
        assert_stops(input, "", "in the order r1,c1,r2,c2");
    }
    for header in [
        "goal,start",
        "# goal,start",
        "Goal, start:",
        "# format: goal start",
        "goal:str,start:str",
        "goal: str, start: str",
        "# goal:str,start:str",
        "To:,From:",
        "To\tFrom",
        "end start",
        "goal square;start square;",
    ] {
        let cause = "line 1: expected columns in the order start,goal, found";
        assert_stops(&format!("{header}\n(1,3),(1,1)"), "", cause);
    }
}

#[test]
fn names_of_two_axes_are_in_order_and_stay_known() {
    for title in [
        "# (r1,c1), (r2,c2)",
        "Format: (x1, y1), (x2, y2)",
        "# (row, col), (row, col)",
        "# r1 c1, r2 c2",
    ] {
        assert_answers(&format!("{title}\n1 1 5 6"), "2\n");
    }
    for (title, cause) in [
        ("id,(r1,c1),expected", "one named \"id\""),
        ("(r1,r2),(c1,c2)", "found 4 values"),
        ("# (r1,r2), (r1,r2)", "in the order"),
        ("# (r1,c1), c2, r2", "in the order"),
        ("# (row1,col1), (col2,row2)", "in the order"),
        ("row_i,row_j,col_i,col_j", "in the order"),
    ] {
        assert_stops(&format!("{title}\n1,5,1,6"), "", cause);
    }
}

#[test]
fn four_names_of_two_axes_are_not_squares() {
    for header in [
        "x1 (row),x2 (row),y1 (col),y2 (col)",
        "# x1 (row), x2 (row), y1 (col), y2 (col)",
        "x1 row\tx2 row\ty1 col\ty2 col",
        "Row I,Row II,Col I,Col II",
    ] {
        assert_stops(&format!("{header}\n1,1,2,2"), "", "in the order");
    }
    assert_answers("x1 (row),y1 (col),x2 (row),y2 (col)\n1,2,1,2", "0\n");
}

#[test]
fn an_order_that_changes_no_answer_is_read() {
    assert_answers("goal,start\nh8,a1", "6\n");
    for header in [
        "c2,r2,c1,r1",
        "r2,c1,r1,c2",
        "sx sy gx gy",
        "a,b,c,d",
        "col1,col2,col3,col4",
        "start1,start2,goal1,goal2",
        "r2: c2: r1: c1:",
    ] {
        assert_answers(&format!("{header}\n6,5,1,1"), "2\n");
    }
    for title in [
        "start,goal",
        "How to walk, from the corner",
        "Back to start",
        "From:,To:",
        "# start:str,goal:str",
    ] {
        assert_answers(&format!("{title}\n(1,1),(9,9)"), WALK);
    }
}
