//! Visits every operand on one thread, beside `opt` reading the same file:
//! `cargo bench --bench tree [-- FILE.ll...]`. It reads the peak memory from Linux's `/proc`.

mod inputs;
mod timing;

use llgraft::syntax::Module;
use std::error::Error;
use std::hint::black_box;
use std::{env, fs};
use timing::{Bench, command, median, title};

/// The benchmark runs itself with this flag, so that it times and weighs a whole process.
const VISIT: &str = "--visit";

fn main() -> Result<(), Box<dyn Error>> {
    if let [_, flag, file] = &env::args().collect::<Vec<_>>()[..]
        && flag == VISIT
    {
        return visit(file);
    }
    let bench = Bench::from_arguments()?;
    println!("| Input | operands | ms | times faster than `opt` | memory over the input's |");
    println!("|---|--:|--:|--:|--:|");
    for file in &bench.files {
        let opt = bench.opt_milliseconds("-disable-output", file)?;
        let mut ours = command(env::current_exe()?, &[VISIT], file);
        ours.env("RAYON_NUM_THREADS", "1");
        let took = median((0..5).map(|_| bench.milliseconds(&mut ours)).collect::<Result<_, _>>()?);

        let printed = fs::read_to_string(bench.output())?;
        let (operands, kibibytes) = printed.trim().split_once(' ').ok_or("no figures")?;
        let memory = kibibytes.parse::<f64>()? * 1024.0 / file.metadata()?.len() as f64;
        println!("| {} | {operands} | {took:.0} | {:.1} | {memory:.2} |", title(file)?, opt / took);
    }
    Ok(())
}

/// Takes each operand's type and value, and finds the definition of each local.
fn visit(file: &str) -> Result<(), Box<dyn Error>> {
    let source = fs::read(file)?;
    let module = Module::parse(&source)?;
    let mut operands = 0_u64;
    for function in module.functions() {
        let body = function.body()?;
        for instruction in body.instructions() {
            for operand in instruction.operands()? {
                black_box((operand.ty(), operand.value(), operand.local()));
                operands += 1;
            }
        }
    }
    let status = fs::read_to_string("/proc/self/status")?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).ok_or("no peak")?;
    println!("{operands} {}", peak.trim_end_matches("kB").trim());
    Ok(())
}
