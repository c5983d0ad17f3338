//! How Vulkan fails, and what each failure means to the engine.

use ash::prelude::VkResult;
use ash::vk;
use gpu_allocator::AllocationError;
use oxops_port::graphics::GraphicsError;

pub(crate) type Result<T> = std::result::Result<T, Error>;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error("{0}")]
    Unsupported(String),
    #[error("{code:?} while {doing}")]
    Call { doing: &'static str, code: vk::Result },
    #[error("a frame was not finished after {seconds} seconds")]
    Hung { seconds: u32 },
    #[error(transparent)]
    Memory(#[from] AllocationError),
    #[error(transparent)]
    Port(#[from] GraphicsError),
}

impl Error {
    /// The same failure, at a point from which the renderer cannot go on.
    pub(crate) fn fatal(self) -> Self {
        match self {
            Self::Port(GraphicsError::DeviceLost(_)) => self,
            _ => Self::Port(GraphicsError::DeviceLost(self.to_string())),
        }
    }
}

impl From<Error> for GraphicsError {
    fn from(error: Error) -> Self {
        use vk::Result as Code;
        match error {
            Error::Port(error) => error,
            Error::Unsupported(reason) => Self::Unavailable(reason),
            Error::Hung { .. }
            | Error::Call { code: Code::ERROR_DEVICE_LOST | Code::ERROR_SURFACE_LOST_KHR, .. } => {
                Self::DeviceLost(error.to_string())
            }
            Error::Memory(AllocationError::OutOfMemory)
            | Error::Call {
                code: Code::ERROR_OUT_OF_DEVICE_MEMORY | Code::ERROR_OUT_OF_HOST_MEMORY, ..
            } => Self::OutOfMemory,
            Error::Call { .. } | Error::Memory(_) => Self::Driver(error.to_string()),
        }
    }
}

/// Adds to a Vulkan error what was being done.
pub(crate) trait Context<T> {
    fn during(self, doing: &'static str) -> Result<T>;
}

impl<T> Context<T> for VkResult<T> {
    fn during(self, doing: &'static str) -> Result<T> {
        self.map_err(|code| Error::Call { doing, code })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lost_or_hung_device_is_reported_as_lost() {
        let said = |error: Error| GraphicsError::from(error).to_string();
        let lost = Error::Call { doing: "submitting a frame", code: vk::Result::ERROR_DEVICE_LOST };
        assert_eq!(said(lost), "the graphics device was lost: ERROR_DEVICE_LOST while submitting a frame");
        let hung = Error::Hung { seconds: 30 };
        assert_eq!(said(hung), "the graphics device was lost: a frame was not finished after 30 seconds");
    }
}
