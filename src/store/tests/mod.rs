mod database;
mod files;
mod settings;

use std::fs;

use super::*;
use crate::notation::Origin;
