<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-cluedesk-archive">
    <comment>cluedesk game or campaign</comment>
    <sub-class-of type="application/zip"/>
    <glob pattern="*.cluedesk"/>
  </mime-type>
</mime-info>
