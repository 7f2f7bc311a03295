//! The gallery's examples run, and show what they say they show.

use std::path::Path;

use lowgate_engine::protocol::{Example, Outcome, Status};
use lowgate_engine::run_line;

fn examples() -> Vec<Example> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples");
    let paths =
        folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).filter(|path| !path.ends_with("README.md"));
    let read = |path: &Path| Example::parse(&std::fs::read_to_string(path).unwrap());
    paths.map(|path| read(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))).collect()
}

#[test]
fn each_example_runs_and_its_step_does_something() {
    for example in examples() {
        let reports: Vec<_> = [&example.command]
            .into_iter()
            .chain(&example.compare)
            .map(|line| run_line(line, &example.source))
            .collect();
        for report in &reports {
            assert_eq!(report.status, Status::Ok, "{}: {:#?}", example.title, report.diagnostics);
        }
        if let Some(name) = &example.step {
            let mut uses = reports[0].steps.iter().filter(|step| &step.pass.name == name);
            let prints = !reports[0].printout.is_empty();
            assert!(
                uses.any(|step| step.outcome == Outcome::Changed || prints),
                "{}: `{name}` does nothing",
                example.title
            );
        }
    }
}

#[test]
fn each_pass_has_an_example() {
    let steps: Vec<String> = examples().into_iter().filter_map(|example| example.step).collect();
    let passes = lowgate_engine::catalog().passes.into_iter().map(|pass| pass.name);
    assert_eq!(passes.filter(|name| !steps.contains(name)).collect::<Vec<_>>(), [""; 0]);
}
