mod coach;
mod games;
#[cfg(test)]
#[path = "../tests/support/plain_solver.rs"]
mod plain_solver;
fn main() {}
