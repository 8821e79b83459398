"""Does the jobs of the native tests, each in a new process and an empty folder, as the page's sandbox does."""

import os
import sys
import tempfile
from multiprocessing import Process

import harness


def do(job: str, folder: str) -> None:
    os.environ["TMPDIR"] = folder
    os.mkdir(f"{folder}/work")
    os.chdir(f"{folder}/work")
    if sys.platform == "linux":
        import resource

        # The sandbox has a limit too, and a list that doubles for ever would fill the machine.
        resource.setrlimit(resource.RLIMIT_AS, (2**29, 2**29))
    replies = os.fdopen(os.dup(1), "w", newline="\n")
    # What a program writes to the real output must not get among the replies.
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    harness.run(job, replies)
    os._exit(0)


if __name__ == "__main__":
    for job in sys.stdin:
        with tempfile.TemporaryDirectory() as folder:
            process = Process(target=do, args=(job, folder))
            process.start()
            process.join()
        print("\nfinished" if process.exitcode == 0 else "\ncrashed", flush=True)
