mod database;
mod files;

use std::fs;

use super::*;
use crate::notation::Origin;
