import sys

from cluedesk_ui.app import main

sys.exit(main())
