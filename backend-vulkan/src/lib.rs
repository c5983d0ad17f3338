//! The Vulkan renderer of oxops.
