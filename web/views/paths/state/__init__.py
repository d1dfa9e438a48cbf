"""What the pages share: the map, its ends, the camera and the finders."""
