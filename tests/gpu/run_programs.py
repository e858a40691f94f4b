#!/usr/bin/env python3
"""Run generated programs on an NVIDIA GPU: run_programs.py FOLDER, where prepare_programs.sh has filled FOLDER.

After `retarget` and libNVVM, each must give the bytes that it printed on a CPU.
"""

import struct
import sys
from collections import Counter
from multiprocessing import Pool
from pathlib import Path

import driver


def verdict(ptx: Path) -> str:
    if not ptx.stat().st_size:
        return "not compiled"
    expected = bytes.fromhex(ptx.with_suffix(".printed").read_text())
    try:
        driver.start()
        printed = driver.allocate(len(expected) + 1)
        driver.Module(ptx).launch("launch", struct.pack("<Q", printed), threads=1)
        return "same" if driver.read(printed, len(expected)) == expected else "different"
    except driver.DriverError as error:
        return str(error)


def main() -> int:
    programs = sorted(Path(sys.argv[1]).glob("*.ptx"))
    # A fault in a kernel spoils its whole process.
    with Pool(8, maxtasksperchild=1) as pool:
        verdicts = pool.map(verdict, programs, chunksize=1)
    for program, found in zip(programs, verdicts):
        if found != "same":
            print(f"{program.stem}: {found}")
    print(dict(Counter(verdicts)))
    return 0 if set(verdicts) - {"not compiled"} == {"same"} else 1


if __name__ == "__main__":
    sys.exit(main())
