//! Which part of the world is in view.

use glam::{DVec2, dvec2};

use crate::geometry::Rect;

/// Which part of the world is in view.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Camera {
    /// The world point at the view's top left.
    pub position: DVec2,
    /// View pixels to a world pixel.
    pub zoom: f64,
    /// Moves by whole device pixels, so that tiles keep their widths as they scroll.
    pub snap: bool,
}

impl Default for Camera {
    fn default() -> Camera {
        Camera::new(DVec2::ZERO, 1.0)
    }
}

impl Camera {
    /// A camera with `position` at the view's top left.
    pub fn new(position: impl Into<DVec2>, zoom: f64) -> Camera {
        Camera {
            position: position.into(),
            zoom,
            snap: false,
        }
    }

    /// Puts `point` in the middle of the view, as nearly as it can while showing nothing outside
    /// `within`. On an axis where `within` is smaller than the view, it centres that instead.
    pub fn centre_on(
        &mut self,
        point: impl Into<DVec2>,
        view: impl Into<DVec2>,
        within: Option<Rect>,
    ) {
        let span = view.into() / self.zoom;
        self.position = point.into() - span / 2.0;
        if let Some(within) = within {
            let least = dvec2(within.left, within.top);
            let most = dvec2(within.right, within.bottom) - span;
            let middle = least.midpoint(most);
            self.position = self.position.max(least.min(middle)).min(most.max(middle));
        }
    }

    /// The part of the world that a view of this size shows.
    pub fn visible(&self, view: impl Into<DVec2>) -> Rect {
        let [right, bottom] = self.to_world(view);
        Rect::new(self.position.x, self.position.y, right, bottom)
    }

    /// The world point that is seen at a point of the view.
    pub fn to_world(self, view_point: impl Into<DVec2>) -> [f64; 2] {
        (self.position + view_point.into() / self.zoom).into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::viewport::Viewport;

    const VIEW: DVec2 = dvec2(640.0, 480.0);

    #[test]
    fn a_point_is_picked_where_it_is_drawn() {
        let camera = Camera::new([-300.5, 9000.0], 2.37);
        let viewport = Viewport::letterbox(VIEW, dvec2(1500.0, 700.0));
        let point = dvec2(-200.0, 9100.0);
        let drawn = viewport.projection().through(&camera).apply(point);
        assert!(point.abs_diff_eq(camera.to_world(viewport.view_point(drawn)).into(), 1e-9));
    }

    #[test]
    fn following_centres_the_point_at_any_zoom() {
        let mut camera = Camera {
            zoom: 2.0,
            ..Camera::default()
        };
        camera.centre_on([1000.0, 500.0], VIEW, None);
        assert_eq!(camera.visible(VIEW), Rect::new(840.0, 380.0, 1160.0, 620.0));
    }

    #[test]
    fn following_stops_at_the_limits_and_centres_a_smaller_area() {
        let within = Some(Rect::new(100.0, 0.0, 2000.0, 400.0));
        let mut camera = Camera::default();
        for (x, left) in [(0.0, 100.0), (1000.0, 680.0), (5000.0, 1360.0)] {
            camera.centre_on([x, x], VIEW, within);
            assert_eq!(camera.position, dvec2(left, -40.0));
        }
    }
}
