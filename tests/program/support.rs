//! Running the binary in a home of its own.

use std::{fs, path::PathBuf};

use serde_json::Value;
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_outflank");
pub const DIAGRAM_4: &str = "--XXX-----OOOO--OOXOOO--OOOOOO--OOOOXO---OOOXOO----OOO-----O-O-- X";

pub struct User {
    pub home: TempDir,
}

pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl User {
    pub fn new() -> User {
        User { home: tempfile::tempdir().unwrap() }
    }

    /// Writes a file under the home, and returns its path.
    pub fn save(&self, name: &str, content: impl AsRef<[u8]>) -> String {
        let path: PathBuf = self.home.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, content).unwrap();
        path.to_str().unwrap().into()
    }

    pub fn run(&self, args: &[&str]) -> Run {
        self.typing("", args)
    }

    pub fn typing(&self, input: &str, args: &[&str]) -> Run {
        self.through(assert_cmd::Command::new(BINARY), input, args)
    }

    /// After some lines of shell, which can set limits.
    #[cfg(unix)]
    pub fn limited(&self, script: &str, input: &str, args: &[&str]) -> Run {
        let mut shell = assert_cmd::Command::new("sh");
        shell.args(["-c", &format!("{script}; exec \"$0\" \"$@\""), BINARY]);
        self.through(shell, input, args)
    }

    fn through(&self, mut command: assert_cmd::Command, input: &str, args: &[&str]) -> Run {
        let output = command
            .args(args)
            .current_dir(self.home.path())
            .env("OUTFLANK_HOME", self.home.path())
            .write_stdin(input)
            .output()
            .unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run {
            status: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }
}

impl Run {
    pub fn objects(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// The one JSON object that was printed.
    #[track_caller]
    pub fn object(&self) -> Value {
        let mut objects = self.objects();
        assert_eq!(objects.len(), 1, "{}{}", self.out, self.err);
        objects.remove(0)
    }

    /// Checks the exit status, and that each part was printed on either stream.
    #[track_caller]
    pub fn expect(self, status: i32, parts: &[&str]) -> Run {
        let printed = format!("{}{}", self.out, self.err);
        assert_eq!(self.status, status, "{printed}");
        for part in parts {
            assert!(printed.contains(part), "no {part:?} in\n{printed}");
        }
        self
    }
}
