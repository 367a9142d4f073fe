//! How the build script finds an optimization level in `RUSTFLAGS`.

#[path = "../../build.rs"]
#[expect(dead_code, reason = "only cargo runs its `main`")]
mod script;

fn level_in(flags: &str) -> Option<String> {
    script::level_in(&flags.replace(' ', "\x1f")).map(str::to_owned)
}

#[test]
fn each_spelling_of_a_level_is_read() {
    for flags in
        ["-Copt-level=s", "-C opt_level=s", "--codegen opt-level=s", "--codegen=opt-level=s"]
    {
        assert_eq!(level_in(flags).as_deref(), Some("s"), "{flags}");
    }
    assert_eq!(level_in("-O").as_deref(), Some("3"));
}

#[test]
fn the_last_level_counts() {
    assert_eq!(level_in("-O -Copt-level=1 -g").as_deref(), Some("1"));
    assert_eq!(level_in("-Copt-level=1 -O -Clto=fat").as_deref(), Some("3"));
}

#[test]
fn other_flags_set_no_level() {
    for flags in ["", "-Ctarget-cpu=native", "-Clink-arg=-O", "-Zmir-opt-level=0"] {
        assert_eq!(level_in(flags), None, "{flags}");
    }
}
