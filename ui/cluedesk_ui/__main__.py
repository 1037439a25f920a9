import sys

from cluedesk_ui.app import main

if __name__ == "__main__":
    sys.exit(main())
