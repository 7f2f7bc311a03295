//! `completions`: scripts for shells, made from the tables of commands, flags, targets and passes.

use lowgate_engine::catalog;
use lowgate_engine::command::FLAGS;
use lowgate_protocol::{Language, OptionPlace, Tool};

use crate::help::SUBCOMMANDS;
use crate::{Exit, Failure, files};

const BASH: &str = r#"_lowgate() {
  local line=${COMP_LINE:0:COMP_POINT} words=
  local typed=${line##* }
  if ((COMP_CWORD == 1)); then
    words='@COMMANDS'
  elif [[ $typed == -* ]]; then
    case $line in
@CASES    esac
  fi
  COMPREPLY=($(compgen -W "$words" -- "$typed"))
  # Bash completes only what follows an equals sign.
  if [[ $typed == *=* && $COMP_WORDBREAKS == *=* ]]; then COMPREPLY=("${COMPREPLY[@]#*=}"); fi
}
complete -o default -F _lowgate lowgate
"#;

const ZSH: &str = r#"#compdef lowgate
if ((CURRENT == 2)); then
  compadd -- @COMMANDS
elif [[ $PREFIX == -* ]]; then
  case " $words " in
@CASES  esac
else
  _files
fi
"#;

/// Every flag of `tool`, with each value that it is known to take.
fn flags(tool: Tool) -> String {
    let catalog = catalog();
    let mut words = vec!["o".to_owned(), "json".to_owned(), crate::run::TIME_PASSES.to_owned()];
    words.extend(FLAGS.iter().filter(|flag| flag.tools.contains(&tool)).map(|flag| flag.name.to_owned()));
    // A name with brackets would need quoting.
    for pass in catalog.passes.iter().filter(|pass| !pass.name.contains('<')) {
        match (tool, pass.language) {
            (Tool::FirOpt, Language::Mlir) => words.push(pass.name.clone()),
            (Tool::Lower, _) | (Tool::Opt, Language::Llvm) => {
                words.push(format!("passes={}", pass.name));
                let flags = pass.options.iter().filter(|option| option.place == OptionPlace::Flag);
                words.extend(flags.map(|option| option.name.clone()));
            }
            _ => {}
        }
    }
    for target in catalog.targets.iter().filter(|_| tool != Tool::FirOpt) {
        words.push(format!("mtriple={}", target.triple));
        words.extend(target.cpus.iter().map(|cpu| format!("mcpu={cpu}")));
    }
    words.sort();
    words.dedup();
    let dashes = if tool == Tool::FirOpt { "--" } else { "-" };
    words.iter().map(|word| format!("{dashes}{word}")).collect::<Vec<_>>().join(" ")
}

pub fn completions(words: &[String]) -> Exit {
    let commands = SUBCOMMANDS.iter().map(|command| command.name).collect::<Vec<_>>().join(" ");
    let each_tool = |line: fn(&str, String) -> String| {
        let symptoms = crate::reproduce::SYMPTOMS.map(|(flag, _)| flag).join(" ");
        Tool::ALL.map(|tool| line(tool.name(), flags(tool))).concat() + &line("reduce", symptoms)
    };
    let filled = |script: &str, cases: String| script.replace("@COMMANDS", &commands).replace("@CASES", &cases);
    files::print(&match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["bash"] => filled(BASH, each_tool(|tool, flags| format!("      *' {tool} '*) words='{flags}' ;;\n"))),
        ["zsh"] => filled(ZSH, each_tool(|tool, flags| format!("    *' {tool} '*) compadd -- {flags} ;;\n"))),
        ["fish"] => {
            let line = |tool: &str, flags| {
                format!("complete -c lowgate -n '__fish_seen_subcommand_from {tool}' -a '{flags}'\n")
            };
            format!("complete -c lowgate -n __fish_use_subcommand -f -a '{commands}'\n{}", each_tool(line))
        }
        _ => return Err(Failure::usage("`completions` takes `bash`, `zsh` or `fish`")),
    })
}
