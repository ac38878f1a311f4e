mod files;
mod progress;
