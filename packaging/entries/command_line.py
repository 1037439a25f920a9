import sys

from cluedesk.cli import main

sys.exit(main())
