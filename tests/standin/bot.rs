//! Runs the real binary against the stand-in.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    process::{ExitStatus, Output, Stdio},
    sync::Arc,
};

use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;
use tokio::process::{Child, Command};

use super::{Discord, Postgres, TOKEN, ids::snowflake};

/// How much of its log a bot prints when its test fails.
const LOG_LINES_SHOWN: usize = 40;

struct Storage {
    folder: TempDir,
    postgres: Option<Postgres>,
}

/// A data folder, a database and an environment. Clones share the folder and the database.
#[derive(Clone)]
pub struct Setup {
    discord: Discord,
    storage: Arc<Storage>,
    program: PathBuf,
    env: BTreeMap<String, String>,
}

impl Setup {
    /// On a fresh PostgreSQL database if `FANORONA_TEST_POSTGRES` is set, else on SQLite.
    pub async fn new(discord: &Discord) -> Self {
        Self::on(discord, Postgres::from_env().await)
    }

    pub fn sqlite(discord: &Discord) -> Self {
        Self::on(discord, None)
    }

    fn on(discord: &Discord, postgres: Option<Postgres>) -> Self {
        // The system's temporary folder may be in memory, where commits would cost nothing.
        let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let mut env = vec![
            ("DISCORD_TOKEN", TOKEN.to_owned()),
            ("FANORONA_DATA", folder.path().display().to_string()),
            ("FANORONA_TABLEBASE_STONES", "0".to_owned()),
        ];
        if let Some(postgres) = &postgres {
            env.push(("DATABASE_URL", postgres.url.clone()));
        }
        if let Some(authority) = discord.authority() {
            let path = folder.path().join("authority.pem");
            fs::write(&path, authority).unwrap();
            env.push(("FANORONA_TEST_CA", path.display().to_string()));
        }

        // The search for a `.env` goes up through the folders, and must not reach a developer's
        // real one.
        fs::write(folder.path().join(".env"), "").unwrap();
        Self {
            discord: discord.clone(),
            storage: Arc::new(Storage { folder, postgres }),
            program: env!("CARGO_BIN_EXE_fanorona").into(),
            env: env
                .into_iter()
                .map(|(name, value)| (name.to_owned(), value))
                .collect(),
        }
    }

    /// A copy with one more variable. `DISCORD_API_URL` always names the stand-in.
    pub fn with_env(&self, name: &str, value: &str) -> Self {
        assert_ne!(name, "DISCORD_API_URL");
        let mut setup = self.clone();
        setup.env.insert(name.to_owned(), value.to_owned());
        setup
    }

    pub fn without_env(&self, name: &str) -> Self {
        let mut setup = self.clone();
        setup.env.remove(name);
        setup
    }

    pub fn with_program(&self, program: impl Into<PathBuf>) -> Self {
        Self {
            program: program.into(),
            ..self.clone()
        }
    }

    pub fn folder(&self) -> &Path {
        self.storage.folder.path()
    }

    pub fn is_postgres(&self) -> bool {
        self.storage.postgres.is_some()
    }

    pub fn database_url(&self) -> String {
        match self.env.get("DATABASE_URL") {
            Some(url) => url.clone(),
            None => format!("sqlite:{}", self.folder().join("fanorona.db").display()),
        }
    }

    /// The binary with this environment and no other, in the data folder.
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command
            .env_clear()
            .envs(&self.env)
            .env("DISCORD_API_URL", self.discord.url());
        command
            .current_dir(self.folder())
            .stdin(Stdio::null())
            .kill_on_drop(true);
        command
    }

    /// Runs a command such as `export` or `doctor` to its end.
    pub async fn run(&self, arguments: &[&str]) -> Output {
        let output = tokio::time::timeout(
            self.discord.options.patience,
            self.command().args(arguments).output(),
        );
        output
            .await
            .unwrap_or_else(|_| panic!("{arguments:?} did not end"))
            .unwrap()
    }

    /// Starts `serve` and does not wait for it.
    pub fn spawn(&self) -> Bot {
        let log_path = self.folder().join(format!("bot-{}.log", snowflake()));
        Bot {
            child: self.serve(&log_path),
            setup: self.clone(),
            log_path,
        }
    }

    /// Starts `serve`, and waits until its first shard has identified and, for shard 0, commands
    /// are registered.
    pub async fn launch(&self) -> Bot {
        let earlier = self.discord.identifies().len();
        let mut bot = self.spawn();
        bot.connected(earlier).await;
        bot
    }

    fn serve(&self, log_path: &Path) -> Child {
        let log = fs::File::options()
            .create(true)
            .append(true)
            .open(log_path)
            .unwrap();
        self.command()
            .arg("serve")
            .stdout(log.try_clone().unwrap())
            .stderr(log)
            .spawn()
            .unwrap()
    }

    fn first_shard(&self) -> u64 {
        self.env
            .get("FANORONA_SHARDS")
            .and_then(|shards| shards.split(['-', '/']).next()?.parse().ok())
            .unwrap_or(0)
    }
}

/// A running `fanorona serve`. Dropping it kills it, and prints the end of its log if the test is
/// failing.
#[must_use = "dropping it kills the bot"]
pub struct Bot {
    child: Child,
    setup: Setup,
    log_path: PathBuf,
}

impl Bot {
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn pid(&self) -> u32 {
        self.child.id().expect("the bot is running")
    }

    pub fn is_running(&mut self) -> bool {
        self.child.try_wait().unwrap().is_none()
    }

    /// Its standard output and error, over all restarts.
    pub fn log(&self) -> String {
        String::from_utf8_lossy(&fs::read(&self.log_path).unwrap_or_default()).into_owned()
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_raw(self.pid() as i32).unwrap(), signal).unwrap();
    }

    /// Sends SIGKILL, unless the process has ended already.
    pub async fn kill(&mut self) {
        if self.is_running() {
            self.child.kill().await.unwrap();
        }
    }

    /// Sends SIGTERM, and waits for the process to end.
    pub async fn terminate(&mut self) -> ExitStatus {
        self.signal(Signal::TERM);
        self.exited().await
    }

    pub async fn exited(&mut self) -> ExitStatus {
        let status =
            tokio::time::timeout(self.setup.discord.options.patience, self.child.wait()).await;
        status.expect("the bot ends").unwrap()
    }

    /// Kills it if it runs, and launches it again on the same data.
    pub async fn restart(&mut self) {
        self.kill().await;
        let earlier = self.setup.discord.identifies().len();
        self.child = self.setup.serve(&self.log_path);
        self.connected(earlier).await;
    }

    async fn connected(&mut self, earlier_identifies: usize) {
        let discord = &self.setup.discord;
        let first = self.setup.first_shard();
        let is_ready = || {
            let identified = discord.identifies()[earlier_identifies..]
                .iter()
                .any(|(_, shard)| shard.index == first);
            (identified && (first > 0 || !discord.commands().is_empty())).then_some(())
        };
        tokio::select! {
            () = discord.until("the bot to connect and register its commands", is_ready) => {}
            status = self.child.wait() => panic!("the bot ended at once: {}", status.unwrap()),
        }
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        let _ = self.child.start_kill();
        if std::thread::panicking() {
            let log = self.log();
            let lines: Vec<_> = log.lines().collect();
            let last_lines = &lines[lines.len().saturating_sub(LOG_LINES_SHOWN)..];
            eprintln!("The bot's log ends:\n{}", last_lines.join("\n"));
        }
    }
}
