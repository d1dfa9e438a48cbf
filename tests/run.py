"""Install what the tests need, and run them. Arguments go to pytest."""

import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from web.site.dependencies import (
    COMPATIBILITY,
    install_for_development,
    install_for_page,
    install_from_npm,
)
from web.site.programs import ROOT, SetupError

if __name__ == "__main__":
    try:
        install_for_page()
        install_from_npm(COMPATIBILITY)
        python = install_for_development()
    except SetupError as error:
        sys.exit(str(error))
    # The browsers are installed here, where a question can be asked, and not inside pytest.
    steps = [["web.site.driver"], ["pytest", "-n", "auto", "--maxprocesses", "4", *sys.argv[1:]]]
    for step in steps:
        if status := subprocess.run([python, "-m", *step], cwd=ROOT, check=False).returncode:
            sys.exit(status)
