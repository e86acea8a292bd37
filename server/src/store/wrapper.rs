//! Standing in front of a store, to time its calls or to make them fail.

use std::sync::Arc;

use super::Result;

/// Is a store like `inner`, each of whose calls goes through `middleware`.
pub struct Wrapped<S: ?Sized, M> {
    pub inner: Arc<S>,
    pub middleware: M,
}

pub trait Middleware: Send + Sync {
    fn around<T: Send>(
        &self,
        method: &str,
        call: impl Future<Output = Result<T>> + Send,
    ) -> impl Future<Output = Result<T>> + Send;
}

/// Declares one of a store's traits, and implements it for `Wrapped`.
macro_rules! store_trait {
    ($(#[$doc:meta])* pub trait $name:ident: $first:ident $(+ $bound:ident)* {$(
        $(#[$method_doc:meta])*
        async fn $method:ident(&self $(, $argument:ident: $type:ty)* $(,)?) -> $output:ty;
    )+}) => {
        $(#[$doc])*
        #[async_trait::async_trait]
        pub trait $name: $first $(+ $bound)* {$(
            $(#[$method_doc])*
            async fn $method(&self $(, $argument: $type)*) -> $output;
        )+}

        #[async_trait::async_trait]
        impl<S: $name + ?Sized, M: $crate::store::Middleware> $name for $crate::store::Wrapped<S, M> {$(
            async fn $method(&self $(, $argument: $type)*) -> $output {
                let call = self.inner.$method($($argument),*);
                self.middleware.around(stringify!($method), call).await
            }
        )+}
    };
}
pub(super) use store_trait;
