//! The scripts and the workflow, on machines other than the one that wrote them.

use std::fs;
use std::process::{Command, Output};

fn bash(script: &str) -> Output {
    Command::new("bash").args(["-euc", script]).env("TMP", env!("CARGO_TARGET_TMPDIR")).output().unwrap()
}

#[test]
fn a_clone_with_autocrlf_has_the_scripts_the_fixtures_and_the_dictionary_unchanged() {
    let output = bash(
        r#"
        kept="scripts .ci tests/format-1 src/save/sharing/dictionaries"
        rm -rf "$TMP/origin" && mkdir "$TMP/origin"
        tar -c .gitattributes $kept | tar -x -C "$TMP/origin"
        cd "$TMP/origin"
        git init -q && git add .
        git -c core.autocrlf=true checkout-index --all --prefix=clone/
        for path in $kept; do diff -rq "$path" "clone/$path"; done
        "#,
    );
    assert!(output.status.success(), "{output:?}");
}

#[test]
fn where_trunk_will_not_compile_the_script_says_where_to_get_it() {
    let output = bash(". scripts/toolchain.sh; cargo() { false; }; install_trunk");
    assert!(!output.status.success());
    assert!(String::from_utf8_lossy(&output.stderr).contains("ready built"), "{output:?}");
}

#[test]
fn the_workflow_names_one_release_of_rust() {
    let workflow = fs::read_to_string(".github/workflows/pages.yml").unwrap();
    let release = workflow.lines().find_map(|line| line.trim().strip_prefix("RUSTUP_TOOLCHAIN: ")).unwrap();
    assert_eq!(release.split('.').filter(|number| number.parse::<u32>().is_ok()).count(), 3, "{release}");
}

#[test]
fn every_job_of_the_workflow_has_a_time_limit_and_pages_are_uploaded_by_version_5() {
    let workflow = fs::read_to_string(".github/workflows/pages.yml").unwrap();
    assert_eq!(workflow.matches("timeout-minutes:").count(), workflow.matches("runs-on:").count());
    assert!(workflow.contains("actions/upload-pages-artifact@v5"));
}

#[test]
fn every_user_select_has_the_prefixed_form_that_safari_needs() {
    for entry in fs::read_dir("style").unwrap() {
        let path = entry.unwrap().path();
        let styles = fs::read_to_string(&path).unwrap();
        let prefixed = styles.matches("-webkit-user-select:").count();
        assert_eq!(styles.matches("user-select:").count(), prefixed * 2, "{}", path.display());
    }
}
