"""From a view to a scene, which the browser and the terminal draw."""
