import os
import sys

if __name__ == "__main__":
    # `python -m` puts the current folder first, where a checkout could plant a module or a plugin.
    if not sys.flags.safe_path and sys.path[0] in ("", os.getcwd()):
        del sys.path[0]

    from zaip_lint.cli import main

    main()
