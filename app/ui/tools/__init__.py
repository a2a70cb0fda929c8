"""What the pointer does on the canvas: picking, snapping and one class for each gesture."""
