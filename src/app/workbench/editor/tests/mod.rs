mod colours;
mod model;
mod window;
