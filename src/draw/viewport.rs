//! Where the view lies in the canvas.

use glam::{DAffine2, DVec2};

use super::camera::Camera;

/// A scale and then an offset, to device pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Projection {
    pub scale: DVec2,
    pub offset: DVec2,
}

impl Projection {
    pub const IDENTITY: Self = Self {
        scale: DVec2::ONE,
        offset: DVec2::ZERO,
    };

    /// From the world pixels that `camera` sees.
    pub fn through(&self, camera: &Camera) -> Self {
        let scale = self.scale * camera.zoom;
        let offset = self.offset - camera.position * scale;
        let offset = if camera.snap { offset.round() } else { offset };
        Self { scale, offset }
    }

    pub fn affine(&self) -> DAffine2 {
        DAffine2::from_cols(DVec2::X * self.scale, DVec2::Y * self.scale, self.offset)
    }

    pub fn apply(&self, point: impl Into<DVec2>) -> DVec2 {
        point.into() * self.scale + self.offset
    }
}

/// The largest copy of the view that fits the canvas, centred and on whole device pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// In view pixels.
    pub view: DVec2,
    /// In device pixels.
    pub origin: DVec2,
    pub size: DVec2,
}

impl Viewport {
    pub fn letterbox(view: DVec2, canvas: DVec2) -> Viewport {
        let fitted = (view * (canvas / view).min_element())
            .round()
            .max(DVec2::ONE);
        // A canvas of the view's own shape can be a pixel off after rounding. That is no bar.
        let size = DVec2::select((canvas - fitted).cmple(DVec2::ONE), canvas, fitted);
        Viewport {
            view,
            origin: ((canvas - size) / 2.0).floor(),
            size,
        }
    }

    /// From view pixels.
    pub fn projection(&self) -> Projection {
        Projection {
            scale: self.size / self.view,
            offset: self.origin,
        }
    }

    pub fn view_point(&self, device_point: DVec2) -> DVec2 {
        (device_point - self.origin) * self.view / self.size
    }
}

#[cfg(test)]
mod tests {
    use glam::dvec2;

    use super::*;

    const VIEW: DVec2 = dvec2(640.0, 480.0);

    #[test]
    fn bars_go_on_both_sides_of_the_axis_with_room() {
        let wide = Viewport::letterbox(VIEW, dvec2(1000.0, 240.0));
        assert_eq!(
            (wide.origin, wide.size),
            (dvec2(340.0, 0.0), dvec2(320.0, 240.0))
        );
        let tall = Viewport::letterbox(VIEW, dvec2(1280.0, 1001.0));
        assert_eq!(
            (tall.origin, tall.size),
            (dvec2(0.0, 20.0), dvec2(1280.0, 960.0))
        );
    }

    #[test]
    fn a_canvas_rounded_from_the_views_shape_is_filled() {
        for width in 1..2000 {
            let canvas = (VIEW * f64::from(width) / 640.0).round();
            assert_eq!(Viewport::letterbox(VIEW, canvas).size, canvas);
        }
    }

    #[test]
    fn a_snapping_camera_moves_by_whole_device_pixels() {
        let mut camera = Camera::new([10.3, 0.0], 2.0);
        let seen = |camera: &Camera| Projection::IDENTITY.through(camera).affine();
        assert_eq!(seen(&camera).transform_point2(DVec2::ZERO).x, -20.6);
        camera.snap = true;
        assert_eq!(
            seen(&camera).transform_point2(DVec2::ONE),
            dvec2(-19.0, 2.0)
        );
    }

    #[test]
    fn view_point_undoes_the_projection() {
        let viewport = Viewport::letterbox(VIEW, dvec2(777.0, 333.0));
        let point = dvec2(123.0, 456.0);
        assert!(
            viewport
                .view_point(viewport.projection().apply(point))
                .abs_diff_eq(point, 1e-9)
        );
    }
}
