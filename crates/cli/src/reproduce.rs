//! `reduce` and `write-test`.

use lowgate_base::Diagnostic;
use lowgate_engine::{Invocation, Reducer, Source};
use lowgate_protocol::{Status, Symptom};

use crate::links::take_value;
use crate::terminal::{self, Quoted};
use crate::{Exit, Failure, files};

type SymptomOf = fn(String) -> Symptom;

pub const SYMPTOMS: [(&str, SymptomOf); 4] = [
    ("--output-has", Symptom::OutputHas),
    ("--diagnostic-has", Symptom::DiagnosticHas),
    ("--changed-by", Symptom::ChangedBy),
    ("--differs-from", Symptom::DiffersFrom),
];

pub fn reduce(words: &[String]) -> Exit {
    let (mut words, mut symptoms) = (words.to_vec(), Vec::new());
    for (flag, symptom) in SYMPTOMS {
        while let Some(value) = take_value(&mut words, flag)? {
            symptoms.push(symptom(value));
        }
    }
    let [symptom] = &symptoms[..] else {
        return Err(Failure::usage(format!("`reduce` takes one of `{}`", SYMPTOMS.map(|(flag, _)| flag).join("`, `"))));
    };
    if let Symptom::DiffersFrom(line) = symptom {
        Invocation::from_line(line)?;
    }
    let Invocation { command, input, output, json } = Invocation::from_words(&words)?;
    let text = files::read(input.as_deref())?;
    let source = Source::new(files::display_name(input.as_deref()), &text);
    let reduced = match Reducer::new(&command, symptom, source) {
        Ok(reducer) => reducer.finish(),
        Err(error) => return refused(&error, source),
    };
    terminal::say(&format!("from {} instructions to {}, in {} tries\n", reduced.before, reduced.after, reduced.tries));
    let text = if json { format!("{:#}\n", serde_json::json!(reduced)) } else { reduced.source };
    files::write(output.as_deref(), &text).map(|()| 0)
}

pub fn write_test(words: &[String]) -> Exit {
    let Invocation { command, input, output, json } = Invocation::from_words(words)?;
    let text = files::read(input.as_deref())?;
    match lowgate_engine::write_test(&command, &text) {
        Ok(test) => {
            let text = if json { format!("{:#}\n", serde_json::json!({ "test": test })) } else { test };
            files::write(output.as_deref(), &text).map(|()| 0)
        }
        Err(error) => refused(&error, Source::new(files::display_name(input.as_deref()), &text)),
    }
}

fn refused(error: &Diagnostic, source: Source) -> Exit {
    terminal::show(error, Some(&Quoted::new(source)));
    Ok(Status::BadInput.exit_code())
}
