//! What `cargo doc` needs to show the pages of docs/ whole.

use std::{fs, path::Path};

const PICTURES: [(&str, &str); 3] = [
    ("growth.svg", include_str!("../../docs/growth.svg")),
    ("queens.svg", include_str!("../../docs/queens.svg")),
    ("why.svg", include_str!("../../docs/why.svg")),
];

/// A Markdown link whose address is the picture itself.
fn link(name: &str, picture: &str) -> String {
    let mut link = format!("[{name}]: data:image/svg+xml,");
    for byte in picture.bytes() {
        if byte.is_ascii_alphanumeric() || b"-.,:/=".contains(&byte) {
            link.push(byte.into());
        } else {
            link += &format!("%{byte:02X}");
        }
    }
    link + "\n"
}

/// After changing a picture, run this test with `SNAPSHOTS=overwrite`.
#[test]
fn the_embedded_pictures_are_up_to_date() {
    let links = PICTURES.map(|(name, picture)| link(name, picture)).concat();
    // `snapbox::file!` would start from the outermost manifest, which may be another project's.
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/pictures.links");
    snapbox::assert_data_eq!(links, snapbox::Data::read_from(&path, None).raw());
}

/// A path that is not replaced would be a dead link, or a broken picture.
#[test]
fn every_link_to_a_file_is_replaced() {
    let replacements =
        [include_str!("../../src/lib.rs"), include_str!("../../docs/pictures.links")];
    let docs = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs");
    let mut links = 0;
    for path in fs::read_dir(&docs).unwrap().map(|entry| entry.unwrap().path()) {
        if path.extension().is_none_or(|extension| extension != "md") {
            continue;
        }
        let page = fs::read_to_string(&path).unwrap();
        let definitions = page.lines().filter_map(|line| line.strip_prefix('[')?.split_once("]: "));
        for (name, target) in definitions.filter(|(_, target)| !target.starts_with("https://")) {
            assert!(docs.join(target).exists(), "{path:?} links to {target}");
            let definition = format!("[{name}]: ");
            assert!(replacements.iter().any(|text| text.contains(&definition)), "{path:?}: {name}");
            links += 1;
        }
    }
    assert!(links > 10);
}
