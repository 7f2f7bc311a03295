//! The playground's views, asked of the engine directly.

use lowgate_engine::protocol::{Answer, Change, Clutter, Listing, Mode, Query, RowKind, View};
use lowgate_engine::{Study, run_line, tally};

const CALLS: &str = "\
define internal i32 @twice(i32 %x) alwaysinline {
  %sum = add i32 %x, %x
  ret i32 %sum
}

define i32 @caller(i32 %y) {
  %unused = mul i32 %y, 3
  %result = call i32 @twice(i32 %y)
  ret i32 %result
}
";
const COMMAND: &str = "opt -passes=always-inline,dce";

const REGIONS: &str = "\
func.func @f(%flag: i1, %n: index, %out: !fir.ref<index>) {
  fir.do_loop %i = %n to %n step %n {
    fir.if %flag {
      fir.store %i to %out : !fir.ref<index>
    }
  }
  cf.cond_br %flag, ^bb1, ^bb2
^bb1:
  cf.br ^bb2
^bb2:
  return
}
";

fn ask(study: &mut Study, command: &str, view: View) -> (Answer, Vec<Listing>) {
    study.answer(&Query { command: command.into(), view, ..Query::default() }, &|_, _, _| {})
}

#[test]
fn any_step_shows_what_the_passes_up_to_it_print_in_any_order_of_asking() {
    let mut study = Study::new(CALLS);
    for (step, passes) in [(2, "always-inline,dce"), (0, "verify"), (1, "always-inline"), (2, "always-inline,dce")] {
        let (_, listings) = ask(&mut study, COMMAND, View { step: Some(step), ..View::default() });
        assert_eq!(listings[0].text, run_line(&format!("opt -passes={passes}"), CALLS).output, "step {step}");
    }
}

#[test]
fn the_tally_counts_lines_and_tells_which_step_removed_each() {
    let mut tally = tally(COMMAND, CALLS);
    assert_eq!(tally.changes[1], Change { added: 0, removed: 1 });
    tally.removals.retain(|&(line, _)| [2, 7].contains(&line));
    assert_eq!(tally.removals, [(7, 2)]);
}

#[test]
fn each_side_of_a_split_diff_is_its_whole_text() {
    let query = Query { command: "opt".into(), compare: Some(COMMAND.into()), ..Query::default() };
    let (_, sides) = Study::new(CALLS).answer(&query, &|_, _, _| {});
    assert_eq!(sides[0].rows.len(), sides[1].rows.len());
    for (side, command) in sides.iter().zip(["opt", COMMAND]) {
        let lines = side.text.split_inclusive('\n').zip(&side.rows).filter(|(_, row)| row.kind != RowKind::Filler);
        assert_eq!(lines.map(|(line, _)| line).collect::<String>(), run_line(command, CALLS).output);
    }
}

#[test]
fn regions_are_drawn_as_branches_and_loops() {
    let graph =
        ask(&mut Study::new(REGIONS), "fir-opt", View { mode: Mode::Graph, ..View::default() }).0.graph.unwrap();
    let name = |block: u32| &graph.blocks[block as usize].name;
    let edges: Vec<String> =
        graph.edges.iter().map(|edge| format!("{} > {}", name(edge.from), name(edge.to))).collect();
    let expected = "entry > loop, loop > body, body > then, then > after fir.if, body > after fir.if, \
                    after fir.if > loop, loop > after fir.do_loop, after fir.do_loop > ^bb1, after fir.do_loop > ^bb2, ^bb1 > ^bb2";
    assert_eq!(edges.join(", "), expected);
}

#[test]
fn every_view_of_every_example_has_a_row_for_each_line() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples");
    let texts = folder.read_dir().unwrap().map(|entry| std::fs::read_to_string(entry.unwrap().path()).unwrap());
    let all = vec![Clutter::Metadata, Clutter::Attributes, Clutter::DebugInfo, Clutter::Comments];
    for example in texts.filter_map(|text| lowgate_engine::protocol::Example::parse(&text).ok()) {
        let mut study = Study::new(&example.source);
        for mode in [Mode::Text, Mode::Unified, Mode::Split, Mode::Graph] {
            for (step, hide) in [(Some(0), vec![]), (None, vec![]), (None, all.clone())] {
                let (answer, listings) = ask(&mut study, &example.command, View { step, mode, hide, function: None });
                assert!(answer.shown, "{}", example.title);
                for Listing { text, rows, .. } in listings {
                    assert_eq!(text.matches('\n').count(), rows.len(), "{}", example.title);
                    assert!(rows.iter().all(|row| row.source_line as usize <= example.source.lines().count()));
                }
            }
        }
    }
}
