//! Links open for good. The two of format 1 here are frozen: they were written by Node's zlib, as the manual shows.

use lowgate_protocol::link::{LinkError, Selection, Shared};
use lowgate_protocol::{Clutter, Command, Mode, Report, Tool, View, explorer};
use proptest::prelude::*;

const SMALLEST: &str = "https://example.org/lowgate/#1:eJyrVirOLy1KTlWyUkpJTcvMS1Uoy89MUXBI09BUqI7JU1AoSi0BC8Xk1cbkKekoJefn5ibmpShZKeXkl6cWKejmlhRlFuSk2haZGRgo1QIASnka-A";
const FULLEST: &str = "https://example.org/lowgate/#1:eJxljj1qAzEUhK-yTC2bDYEEFHKSxMVb6e1aRH9IT3axLOQY6VLnHLmQj2CE3bmdb_hmVtTUimFovA3_f8Pl9-f7M0LBpBAoWmj4dOYy7IIUlz2_l5dxvPFMhR85BbuYbjg5PkOvqMIZ-lkhJNv7NXsnUJhbNOJShMYXFI6u0w8EFrIkBAUSKW5qwhUKlqe27Fyc0_0dR6k4bAqVPd9NK1KT3AT6dVM4cam3gXH_tO-vrVu4Sg8msoZmhoIn4QItpfF2BVLRW0M";

const EXPLORER_LAYOUT: &str = "g:!((g:!((h:codeEditor,i:(j:1,lang:llvm,source:'declare+void+@f()+%3B+it!'s+1%2B1!!%0A'),l:'5'),(h:compiler,i:(compiler:llctrunk,lang:llvm,libs:!(),options:'-O2+-mtriple+r600+-mcpu%3Dcypress',source:1))))),version:4";
const EXPLORER_COMPRESSED: &str = "OYLghAFBqRAWIDGB7AJgUwKKoJYBdkAnAGhxAgCsQBGYgGwEMA7UOugNwFtiBnZAV0KJ0IAOQZEjQugDU7ZDlQyAAgDMIAShkBSAMwAhGfjCieM6toBM%2B6mDDaADAEFRG%2BmICsr4vCTJOAA44dOgkZBAogcGhIGyIeIT8TADW9MysHNx0OABGPOCaxMgBeDjITPmiALQA8pYyVZwJOAEhMoQAbA4ODZyIAfx6ACKIAJ4B0jw8orwCQiLUGktLxOyhPGVMIAAsQA%3D";

fn shared(source: &str, command: &str) -> Shared {
    Shared { source: source.into(), command: command.into(), ..Shared::default() }
}

#[test]
fn links_of_format_1_open() {
    assert_eq!(Shared::from_link(SMALLEST), Ok(shared("define void @f() {\n  ret void\n}\n", "lower -mtriple=r600")));
    let hide = vec![Clutter::Metadata, Clutter::Attributes, Clutter::DebugInfo, Clutter::Comments];
    let fullest = Shared {
        compare: Some("lower -mtriple=amdgcn".into()),
        view: View { step: Some(3), mode: Mode::Split, function: Some("k".into()), hide },
        selection: Some(Selection::Output(7)),
        version: Some("0.1.0".into()),
        digest: Some("0badcafe".into()),
        ..shared("; é 😀\n", "lower -mtriple=r600")
    };
    assert_eq!(Shared::from_link(FULLEST), Ok(fullest));
}

#[test]
fn a_link_cut_anywhere_says_so() {
    for end in FULLEST.find("#1:").unwrap() + 3..FULLEST.len() {
        assert_eq!(Shared::from_link(&FULLEST[..end]), Err(LinkError::CutOff), "{end}");
    }
}

#[test]
fn other_faults_are_told_apart() {
    let middle = FULLEST.len() - 40;
    assert_eq!(
        Shared::from_link(&format!("{}AAAA{}", &FULLEST[..middle], &FULLEST[middle + 4..])),
        Err(LinkError::Damaged)
    );
    assert_eq!(Shared::from_link(&FULLEST.replace("#1:", "#2:")), Err(LinkError::Newer(2)));
    assert_eq!(Shared::from_link("https://example.org/#top"), Err(LinkError::NotALink));
    assert_eq!(Shared::from_link("https://godbolt.org/z/abc123"), Err(LinkError::ShortExplorerLink));
}

#[test]
fn compiler_explorer_links_open() {
    let expected = Ok(shared("declare void @f() ; it's 1+1!\n", "lower -mtriple r600 -mcpu=cypress"));
    assert_eq!(Shared::from_link(&format!("https://godbolt.org/#{EXPLORER_LAYOUT}")), expected);
    assert_eq!(Shared::from_link(&format!("https://godbolt.org/#z:{EXPLORER_COMPRESSED}")), expected);
    let in_c = EXPLORER_LAYOUT.replace("lang:llvm", "lang:c");
    assert_eq!(Shared::from_link(&format!("https://godbolt.org/#{in_c}")), Err(LinkError::NoLlvmIr));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn any_text_survives_both_kinds_of_link(source: String) {
        let expected = shared(&source, "opt -S");
        prop_assert_eq!(Shared::from_link(&expected.link("https://example.org/#old")), Ok(expected.clone()));
        let report = Report { command: Some(Command { tool: Tool::Opt, ..Command::default() }), ..Report::default() };
        prop_assert_eq!(Shared::from_link(&explorer::link(&source, &report).unwrap()), Ok(expected));
    }

    #[test]
    fn noise_is_refused(start in "#1:|#z:|#g:|/clientstate/", noise in "[-A-Za-z0-9+/=%(),:'!é]{0,60}") {
        let link = format!("https://example.org/{start}{noise}");
        prop_assert!(Shared::from_link(&link).is_err());
    }
}
