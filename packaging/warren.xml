<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-warren-replay">
    <comment>Warren replay</comment>
    <icon name="warren"/>
    <glob pattern="*.wrn"/>
  </mime-type>
  <mime-type type="application/x-warren-save">
    <comment>Warren saved game</comment>
    <icon name="warren"/>
    <glob pattern="*.wsv"/>
  </mime-type>
</mime-info>
