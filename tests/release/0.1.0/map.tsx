<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="map" tilewidth="16" tileheight="8" tilecount="1" columns="1">
 <image source="missing.png" width="16" height="8"/>
</tileset>
